import { ink } from '../kit';

/** Adds a wall, tagged `'wall'`, that curves from one top corner of the screen to the other. */
export function addBowl(layer: Layer): void {
  const rim = Array.from({ length: 41 }, (_, i) => {
    const { x, y } = direction((i / 40) * Math.PI);
    return { x: 240 + 232 * x, y: -60 + 320 * y };
  });
  const inside = new Mesh(rim);
  const bowl = an.add(new GameObject());
  bowl.add(new Collider('wall', 'static', { chain: rim, loop: false }));
  bowl.action(() => {
    layer.mesh(inside, 0, 0, { tint: lighten(ink.panel, 1.3) });
    layer.polyline(rim, 3, ink.faint);
  });
}
