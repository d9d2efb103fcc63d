import { floor } from '../layers';

const GRIT = withAlpha(colors.fg, 15);
const MOTE_SPACING = 54;

/** Grit on the floor, which shows that the camera moves, and motes that drift over it. */
export class Ambience extends GameObject<{ outline: Vec2[]; random: Random }> {
  // Both fill a rectangle, since the rock hides whatever is not on the floor.
  private area = geometry.bounds(this.props.outline);
  private grit = scatterGrit(this.area, this.props.random);
  private motes = geometry.poissonDisc(this.area, MOTE_SPACING, { random: this.props.random });

  update(): void {
    floor.mesh(this.grit, 0, 0, { tint: GRIT });
    const [left, right] = [an.camera.x - an.width / 2, an.camera.x + an.width / 2];
    for (const { x, y } of this.motes) {
      if (x < left || x > right) continue;
      // Each rises, fades and starts again, out of step with its neighbours.
      const progress = loop(an.time / 5 + x, 1);
      const tint = withAlpha(colors.blue, 520 * progress * (1 - progress));
      floor.rectangle(x + 10 * progress * progress, y - 22 * progress, 1, 1, tint);
    }
  }
}

/** Hundreds of flecks as one mesh, so that a tick draws them with one command. */
function scatterGrit(area: Bounds, random: Random): Mesh {
  const points: number[] = [];
  const triangles: number[] = [];
  for (let i = 0; i < (area.width * area.height) / 420; i++) {
    const x = Math.round(area.x + random.float(area.width));
    const y = Math.round(area.y + random.float(area.height));
    const [right, bottom] = [x + random.int(1, 4), y + (random.bool(0.25) ? 2 : 1)];
    points.push(x, y, right, y, right, bottom, x, bottom);
    triangles.push(...[0, 1, 2, 0, 2, 3].map((corner) => 4 * i + corner));
  }
  return new Mesh(points, { triangles });
}
