import { halves, LEFT, RIGHT } from '../kit';
import { paint } from './look';

/** The side of the layers that are magnified, in their own pixels. */
export const SIDE = 36;
const ZOOM = 6;
const SPAN = SIDE * ZOOM;

export interface Inspection {
  source: Layer;
  outline: Layer;
  /** The pixel that is being worked out, counted along the rows. */
  index: number;
  reach: number;
  /** Whether to lay the source over its outline, as compositing does. */
  stacked: boolean;
}

/** Shows a layer beside its outline, with the square that the shader reads for one pixel. */
export function magnify(stage: Layer, inspection: Inspection): void {
  const { source, outline, index, reach, stacked } = inspection;
  const column = index % SIDE;
  const row = Math.floor(index / SIDE);
  halves(stage, ['it reads game', 'and writes outline'], [colors.fg, colors.fg]);

  onGrid(stage, LEFT, () => {
    stage.image(source, SIDE / 2, SIDE / 2);
    const side = 2 * reach + 1;
    stage.rectangle(column - reach, row - reach, side, side, withAlpha(colors.red, 70));
    stage.rectangleLine(column - reach, row - reach, side, side, colors.red, {
      lineWidth: 2 / ZOOM,
    });
    stage.rectangleLine(column, row, 1, 1, colors.red, { lineWidth: 2 / ZOOM });
  });

  onGrid(stage, RIGHT, () => {
    stage.image(outline, SIDE / 2, SIDE / 2);
    // The shader has done every pixel already. A veil marks those that the square has yet to visit.
    const veil = withAlpha(paint.ground, 215);
    stage.rectangle(column + 1, row, SIDE - column - 1, 1, veil);
    stage.rectangle(0, row + 1, SIDE, SIDE - row - 1, veil);
    if (stacked) stage.image(source, SIDE / 2, SIDE / 2);
    stage.rectangleLine(column - 0.2, row - 0.2, 1.4, 1.4, colors.red, { lineWidth: 2 / ZOOM });
  });
}

/** Runs `contents` in magnified pixels, on a ruled square round `middle`. */
function onGrid(stage: Layer, middle: Vec2, contents: () => void): void {
  stage.push(middle.x - SPAN / 2, middle.y - SPAN / 2);
  stage.stencilMask();
  stage.rectangle(0, 0, SPAN, SPAN, colors.white);
  stage.stencilTest();
  stage.rectangle(0, 0, SPAN, SPAN, paint.ground);
  stage.push(0, 0, 0, ZOOM);
  contents();
  stage.pop();
  for (let at = ZOOM; at < SPAN; at += ZOOM) {
    stage.rectangle(at, 0, 1, SPAN, withAlpha(colors.grey, 50));
    stage.rectangle(0, at, SPAN, 1, withAlpha(colors.grey, 50));
  }
  stage.stencilOff();
  stage.pop();
}
