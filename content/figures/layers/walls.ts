import { paint } from './look';

/** Half a circle at the left, which carries a kicked ball up and over. */
const LOOP = Array.from({ length: 41 }, (_, i): Vec2 => {
  const { x, y } = direction(Math.PI / 2 + (Math.PI * i) / 40);
  return { x: 130 + 110 * x, y: 126 + 110 * y };
});

const RIGHT_WALL: Vec2[] = [
  { x: 444, y: 16 },
  { x: 460, y: 32 },
  { x: 460, y: 182 },
];

/** Where the impulse block sits, at the foot of the slope. */
const PIT: Vec2[] = [
  { x: 212, y: 230 },
  { x: 212, y: 254 },
  { x: 130, y: 254 },
];

/** The walls' inner face, clockwise. The ceiling and the slope are the lines between its parts. */
const INSIDE: Vec2[] = [...LOOP, ...RIGHT_WALL, ...PIT];

export class Walls extends GameObject {
  collider = this.add(new Collider('wall', 'static', { chain: INSIDE }));
  #mesh = new Mesh({ x: 10, y: 8, width: 460, height: 254 }, { holes: [INSIDE] });

  /** A point, moved towards the middle until it is at least `margin` pixels inside the walls. */
  bringInside(point: Vec2, margin: number): Vec2 {
    const place = { ...point };
    while (geometry.signedDistance(INSIDE, place) > -margin) {
      place.x = lerp(0.05, place.x, 240);
      place.y = lerp(0.05, place.y, 110);
    }
    return place;
  }

  draw(layer: Layer): void {
    layer.mesh(this.#mesh, 0, 0, { tint: paint.green });
  }
}
