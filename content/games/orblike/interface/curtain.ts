import { hud } from '../layers';

/** From any point of the screen, this reaches past every corner. */
const WIDE_OPEN = 560;

/** A circle that closes on a point and opens again, so that maps change in the dark. */
export class Curtain extends GameObject<{ focus: Vec2 }> {
  openness = 1;
  private timer = this.add(new Timer());

  /** Both tweens have one name, so a second call takes over from the first. */
  cover(inTheDark: () => void): void {
    const after = (): void => {
      inTheDark();
      this.timer.tween(0.5, 'move', this, { openness: 1 });
    };
    this.timer.tween(0.45, 'move', this, { openness: 0 }, { after });
  }

  lateUpdate(): void {
    if (this.openness === 1) return;
    const { x, y } = an.camera.toScreen(this.props.focus.x, this.props.focus.y);
    // It is shut a moment early, which hides the tick in which neither map is drawn.
    const hole = WIDE_OPEN * ease.quadIn(remap(this.openness, 0.08, 1, 0, 1));
    hud.stencilMask();
    hud.circle(x, y, hole, colors.white);
    hud.stencilTestInverse();
    hud.rectangle(0, 0, an.width, an.height, colors.bg);
    hud.stencilOff();
  }
}
