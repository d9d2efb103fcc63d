import { floor } from '../layers';

const MOTE_SPACING = 54;

/** Motes that drift over the floor. */
export class Ambience extends GameObject<{ outline: Vec2[]; random: Random }> {
  // They fill a rectangle, since the rock hides whatever is not on the floor.
  private area = geometry.bounds(this.props.outline);
  private motes = geometry.poissonDisc(this.area, MOTE_SPACING, { random: this.props.random });

  update(): void {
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
