const game = an.layer('game');
const HEADINGS = Array.from({ length: 360 }, (_, i) => (i * Math.PI) / 180);

const circles: Circle[] = [
  { x: 90, y: 60, radius: 22 },
  { x: 300, y: 225, radius: 16 },
];
const boxes: Bounds[] = [
  { x: 205, y: 30, width: 60, height: 20 },
  { x: 70, y: 200, width: 30, height: 40 },
];
const polygons = [
  { x: 390, y: 55, rotation: 0.4 },
  { x: 190, y: 215, rotation: 1.2 },
  { x: 435, y: 190, rotation: 0 },
].map((place, i) =>
  geometry.transform(geometry.regularPolygon(3 + i, 24), place),
);
const obstacles = [...circles, ...boxes, ...polygons];

function reach({ x, y }: Vec2, heading: number): Vec2 {
  const far = rotate(600, 0, heading);
  const ray = { x1: x, y1: y, x2: x + far.x, y2: y + far.y };
  for (const obstacle of obstacles) {
    // Cutting the ray short at each hit leaves it ending on the nearest.
    const hit = geometry.raycast(ray, obstacle);
    if (hit) [ray.x2, ray.y2] = [hit.x, hit.y];
  }
  return { x: ray.x2, y: ray.y2 };
}

export function update(): void {
  const drifting = { x: 240 + Math.sin(an.time) * 150, y: 135 };
  const lamp = an.input.down('mouse:1') ? an.input.pointer : drifting;
  const lit = HEADINGS.map((heading) => reach(lamp, heading));
  game.polygon(lit, darken(colors.yellow, 0.4));
  game.circle(lamp.x, lamp.y, 5, colors.yellow);
  for (const { x, y, radius } of circles)
    game.circle(x, y, radius, colors.blue);
  for (const { x, y, width, height } of boxes) {
    game.rectangle(x, y, width, height, colors.red);
  }
  for (const polygon of polygons) game.polygon(polygon, colors.green);
  game.text('HOLD TO MOVE THE LAMP', 8, 6, colors.fg);
}
