import { heading, ink, panel } from '../kit';
import { graph, plot } from './curves';

const game = an.layer('game', { filter: 'smooth' });
const BOX = new Rect(24, 80, 190, 120);
const MOMENTS = 20;
const [ufo, trophy, dagger] = [emoji('ufo', 32), emoji('trophy', 64), emoji('dagger', 48)];

/** Draws one easing large, beside a position, a size and an angle that all follow `value`. */
export function drawCloseUp(
  name: string,
  easing: Easing,
  shade: Color,
  { time, value }: { time: number; value: number },
): void {
  panel(game, 8, 8, 290, 254);
  game.text(name, BOX.x, 16, shade, { scale: 2 });
  game.rectangleLine(BOX.x, BOX.y, BOX.width, BOX.height, ink.line);
  heading(game, 'time', BOX.x + BOX.width / 2, 250, ink.faint);

  const points = graph(BOX, easing);
  const now = plot(BOX, time, value);
  game.polyline(points, 2, mix(shade, ink.panel, 0.7));
  game.polyline([...points.slice(0, 1 + time * BOX.width), now], 2, shade);
  game.line(now.x, now.y, 258, now.y, 1, ink.faint);

  // Where it was at even moments. The further apart the marks, the faster it went.
  for (let moment = 0; moment <= time * MOMENTS; moment++) {
    const { x, y } = plot(BOX, moment / MOMENTS, easing(moment / MOMENTS));
    game.circle(x, y, 2.5, shade);
    game.rectangle(246, Math.round(y), 24, 1, shade);
  }
  game.circle(now.x, now.y, 4.5, colors.white);
  game.image(ufo, 258, now.y);
  heading(game, 'position', 258, 250, ink.faint);

  panel(game, 306, 8, 166, 123);
  game.image(trophy, 389, 58, { scale: lerp(value, 0.3, 1) });
  heading(game, 'size', 389, 119, ink.faint);

  panel(game, 306, 139, 166, 123);
  drawSwing(389, 220, lerp(value, -2.6, -0.54), shade);
  heading(game, 'angle', 389, 250, ink.faint);
}

function drawSwing(x: number, y: number, turn: number, shade: Color): void {
  game.arc(x, y, 70, Math.min(-2.6, turn), Math.max(-2.6, turn), withAlpha(shade, 40));
  game.push(x, y, turn);
  game.image(dagger, 40, 0, { rotation: -Math.PI * 0.75 });
  game.pop();
  game.circle(x, y, 4, ink.faint);
}
