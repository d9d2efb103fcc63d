import { LEFT, RIGHT } from '../kit';
import { eyedropper } from './eyedropper';
import { paint } from './look';
import type { Pane } from './pane';

/** A pixel of the pane that has only the translucent blue over the ground. */
const PROBE: Vec2 = { x: 186, y: 138 };

/** A solid block with a face bouncing on it, and the same blue at `alpha` on the layer above. */
export function drawCard({ game, ui }: Pane, alpha: number): void {
  const bounce = Math.abs(Math.sin(an.time * 2.6));
  game.roundedRectangle(18, 128, 60, 34, 4, paint.blue);
  game.image(emoji('smile', 44), 48, 108 - 72 * bounce, { rotation: Math.sin(an.time * 1.3) / 2 });
  ui.rectangle(96, 16, 116, 148, withAlpha(paint.blue, alpha));
}

/** Shows what each of two panes really holds at the probe. */
export function measure([left, right]: [Pane, Pane]): void {
  const readings = an.layer('readings');
  eyedropper(readings, left.screen, PROBE, LEFT);
  eyedropper(readings, right.screen, PROBE, RIGHT);
  readings.render();
  readings.draw();
}
