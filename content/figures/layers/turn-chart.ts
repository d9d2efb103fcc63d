import { heading, ink } from '../kit';
import { paint } from './look';
import type { OldRenderer } from './old-renderer';
import { showPicture } from './pane';

export const CELL = { width: 108, height: 140 };
const TOP = 70;
const middleOf = (slot: number): number => 63 + slot * 118;
/** Frames are counted from 1 to 7 and round again, as the font's 8 and 9 are hard to read this large. */
const digitOf = (frame: number): string => String(((frame - 1) % 7) + 1);

/** A face that changes sides in every frame, under that frame's number. */
export function numberedScene(game: Layer, frame: number): void {
  const x = frame % 2 === 0 ? 29 : 77;
  game.glyph(digitOf(frame), x, 42, paint.blue, { scale: 8 });
  game.image(emoji('smile', 44), x, 100);
}

/** Shows each layer and then the screen, and marks the one that has just had its turn. */
export function chartTurns(stage: Layer, renderer: OldRenderer, frame: number, turn: number): void {
  const { order, holds } = renderer;
  [...order, 'screen' as const].forEach((name, slot) => {
    const x = middleOf(slot);
    if (slot === turn) {
      const { width, height } = CELL;
      stage.roundedRectangle(x - width / 2 - 4, TOP - 4, width + 8, height + 8, 7, ink.accent);
    }
    showPicture(stage, renderer[name], { x, y: TOP + CELL.height / 2 });
    heading(stage, name, x, 227, slot === turn ? ink.accent : ink.text);
    if (slot > turn) return;
    const stale = (name === 'screen' ? order : [name]).some((each) => holds[each] < frame);
    heading(stage, stale ? 'stale' : 'fresh', x, 250, stale ? ink.broken : ink.fixed);
  });

  if (turn === order.length) {
    heading(stage, `Frame ${digitOf(frame)}: stack them`, 240, 18);
    order.forEach((_, slot) => feed(stage, slot, turn));
  } else if (order[turn] === 'game') {
    heading(stage, `Frame ${digitOf(frame)}: draw the objects`, 240, 18);
    feed(stage, turn, turn);
  } else {
    heading(stage, `Frame ${digitOf(frame)}: copy from game`, 240, 18);
    feed(stage, order.indexOf('game'), turn);
  }
}

/** An arrow over the top, from one slot down into another. */
function feed(stage: Layer, from: number, to: number): void {
  const [start, end] = [middleOf(from), middleOf(to)];
  const rise = from === to ? [] : [start, TOP - 3, start, 42];
  stage.polyline([...rise, end, 42, end, TOP - 14], 2, ink.accent);
  stage.triangle(end - 6, TOP - 15, end + 6, TOP - 15, end, TOP - 6, ink.accent);
}
