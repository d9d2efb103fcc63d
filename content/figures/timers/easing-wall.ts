import { heading, ink, panel } from '../kit';
import { FAMILIES, FORMS, graph, plot, SHADES } from './curves';

// The 41 curves never change, so they are drawn once, on a layer between two that move.
const under = an.layer('under');
const curves = an.layer('curves', { persistent: true, filter: 'smooth' });
const game = an.layer('game');
const [LEFT, TOP, WIDTH, HEIGHT] = [45, 22, 43, 49];
const STRIP = TOP + 4 * HEIGHT;
const ball = emoji('basketball', 20);

/** One easing's graph. Something else must move its `time` and `value` from 0 to 1. */
export class Cell extends GameObject<{ easing: EaseName; shade: Color }> {
  time = 0;
  value = 0;
  readonly #box = new Rect(this.x + 4, this.y + 11, WIDTH - 10, HEIGHT - 24);

  drawCurve(): void {
    curves.polyline(graph(this.#box, ease[this.props.easing]), 1.2, this.props.shade);
  }

  update(): void {
    const { x, y } = plot(this.#box, this.time, this.value);
    const floor = this.y + HEIGHT - 2;
    under.rectangle(this.x, this.y, WIDTH - 2, HEIGHT - 2, ink.panel);
    under.rectangle(this.x, y, WIDTH - 2, floor - y, mix(ink.panel, this.props.shade, 0.17));
    game.circle(x, y, 2.5, colors.white);
  }

  /** Frames this cell, and lets it roll a ball along the foot of the wall. */
  feature(): void {
    const { easing, shade } = this.props;
    game.rectangleLine(this.x - 1, this.y - 1, WIDTH, HEIGHT, colors.fg);
    panel(under, LEFT + WIDTH, STRIP, 9 * WIDTH - 2, HEIGHT - 2);
    heading(game, easing, LEFT + WIDTH + 72, STRIP + 25, shade);
    const [from, to] = [276, 416];
    game.rectangle(from - 52, STRIP + 35, to - from + 104, 1, ink.line);
    for (const x of [from, to]) game.rectangle(x, STRIP + 35, 1, 5, ink.faint);
    const x = lerp(this.value, from, to);
    game.image(ball, x, STRIP + 25, { rotation: x / 10 });
  }
}

function addCell(easing: EaseName, column: number, row: number, shade: Color): Cell {
  const cell = an.add(new Cell({ x: LEFT + column * WIDTH, y: TOP + row * HEIGHT, easing, shade }));
  cell.drawCurve();
  return cell;
}

function nameRow(name: string, row: number, shade: Color): void {
  curves.text(name, LEFT - 2, TOP + row * HEIGHT + 15, shade, { align: 'right', scale: 2 });
}

// The names nearly touch, so they take turns at being bright.
FAMILIES.forEach((family, column) => {
  heading(
    curves,
    family,
    LEFT + column * WIDTH + 21,
    10,
    column % 2 === 0 ? ink.text : colors.white,
  );
});
FORMS.forEach((form, row) => nameRow(form, row, SHADES[form]));
nameRow('linear', 4, colors.fg);

export const cells = [
  ...FAMILIES.flatMap((family, column) =>
    FORMS.map((form, row) => addCell(`${family}${form}`, column, row, SHADES[form])),
  ),
  addCell('linear', 0, 4, colors.fg),
];
