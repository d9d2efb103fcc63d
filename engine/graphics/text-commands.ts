import {
  checkChoice,
  checkFunction,
  checkNumbers,
  checkOptions,
  checkPositive,
  reject,
} from '../core/check';
import { internal } from '../core/internal';
import { checkColor, type Color } from './color';
import { Op } from './commands';
import type { DrawList } from './draw-list';
import type { Face } from './font/face';
import { Font, oneCharacter, pixelFont } from './font/font';
import { breakLines, isPlain, lineWidth } from './font/layout';
import { TRANSFORM_OPTIONS, type TransformOptions } from './sprite-commands';

/** One character of a text, as an effect sees it. Change its fields to change how it is drawn. */
export interface Letter {
  /** The character itself. */
  readonly character: string;
  /** Its place in the whole text, from 0. Spaces and line ends count. */
  readonly index: number;
  /** The line that it is on, from 0. */
  readonly line: number;
  /** Pixels to move it to the right. It starts as 0. */
  x: number;
  /** Pixels to move it down. It starts as 0. */
  y: number;
  /** Radians to turn it round its centre. It starts as 0. */
  rotation: number;
  /** Its size round its centre. It starts as 1, and 0 hides it. */
  scale: number;
  /** It starts as the text's colour. */
  color: Color;
}

/** Options of {@link Layer.text}. */
export interface TextOptions {
  /** The typeface and size. @defaultValue `pixelFont` */
  font?: Font;
  /** Which part of each line stands at `x`. @defaultValue `'left'` */
  align?: 'left' | 'center' | 'right';
  /** Whole numbers keep the font crisp. @defaultValue 1 */
  scale?: number;
  /** The most pixels that a line may take, once scaled. Longer ones break at spaces. */
  wrap?: number;
  /** Runs for each character before it is drawn: for waves, shakes, colours and typewriters. */
  effect?: (letter: Letter) => void;
}

/** Options of {@link Layer.glyph}. */
export interface GlyphOptions extends TransformOptions {
  /** The typeface and size. @defaultValue `pixelFont` */
  font?: Font;
}

const ALIGNMENTS = ['left', 'center', 'right'];
const TEXT_OPTIONS = ['font', 'align', 'scale', 'wrap', 'effect'];
const GLYPH_OPTIONS = ['font', ...TRANSFORM_OPTIONS];
const DEFAULTS = {};

export function addText(
  list: DrawList,
  text: string | number,
  x: number,
  y: number,
  color: Color,
  options: TextOptions = DEFAULTS,
): void {
  if (typeof text !== 'string' && typeof text !== 'number')
    reject('text', 'text', 'a string or a number', text);
  checkOptions('text', options, TEXT_OPTIONS);
  const { font = pixelFont, align = 'left', scale = 1, wrap, effect } = options;
  if (!Number.isFinite(x + y + scale)) checkNumbers('text', { x, y, scale });
  checkColor('text', color);
  checkChoice('text', 'align', align, ALIGNMENTS);
  if (wrap !== undefined) checkPositive('text', 'wrap', wrap);
  if (effect !== undefined) checkFunction('text', 'effect', effect);
  const face = faceOf('text', font);
  const share = ALIGNMENTS.indexOf(align) / 2;

  if (font === pixelFont && !effect && !wrap) {
    return list.add(Op.text, 6, list.addString(String(text)), x, y, color, scale, share);
  }
  list.add(Op.place, 5, x, y, 0, scale, scale);
  const whole = String(text);
  if (!wrap && isPlain(whole)) addLine(list, face, whole, 0, 0, share, color, effect);
  else {
    const lines = breakLines(face, whole, wrap && wrap / Math.abs(scale));
    for (const [row, line] of lines.entries())
      addLine(list, face, line.text, line.start, row, share, color, effect);
  }
  list.add(Op.unplace, 0);
}

export function addGlyph(
  list: DrawList,
  character: string,
  x: number,
  y: number,
  color: Color,
  options: GlyphOptions = DEFAULTS,
): void {
  checkOptions('glyph', options, GLYPH_OPTIONS);
  const { font = pixelFont, rotation = 0, scale = 1, scaleX = 1, scaleY = 1 } = options;
  if (!Number.isFinite(x + y + rotation + scale + scaleX + scaleY))
    checkNumbers('glyph', { x, y, rotation, scale, scaleX, scaleY });
  checkColor('glyph', color);
  const face = faceOf('glyph', font);
  const normal = oneCharacter('glyph', character);
  const { width, height, bearingX, bearingY } = face.metrics(normal);
  list.add(Op.place, 5, x, y, rotation, scale * scaleX, scale * scaleY);
  face.draw(list, normal, -bearingX - width / 2, bearingY - face.ascent - height / 2, color);
  list.add(Op.unplace, 0);
}

function addLine(
  list: DrawList,
  face: Face,
  text: string,
  start: number,
  line: number,
  share: number,
  color: Color,
  effect: TextOptions['effect'],
): void {
  const top = line * face.height;
  let pen = -Math.floor(lineWidth(face, text) * share);
  let index = start;
  let previous: string | undefined;
  for (const character of text) {
    if (previous) pen += face.kerning(previous, character);
    if (effect) {
      const letter = { character, index: index++, line, x: 0, y: 0, rotation: 0, scale: 1, color };
      effect(letter);
      addLetter(list, face, letter, pen, top);
    } else face.draw(list, character, pen, top, color);
    pen += face.advance(character);
    previous = character;
  }
}

function addLetter(list: DrawList, face: Face, letter: Letter, pen: number, top: number): void {
  const { character, x, y, rotation, scale, color } = letter;
  if (!Number.isFinite(x + y + rotation + scale))
    checkNumbers("text: the effect's letter", { x, y, rotation, scale });
  checkColor("text: the effect's letter", color);
  if (rotation === 0 && scale === 1) return face.draw(list, character, pen + x, top + y, color);
  const halfWidth = (face.advance(character) - face.trailing) / 2;
  const halfHeight = face.height / 2;
  list.add(Op.place, 5, pen + halfWidth + x, top + halfHeight + y, rotation, scale, scale);
  face.draw(list, character, -halfWidth, -halfHeight, color);
  list.add(Op.unplace, 0);
}

function faceOf(call: string, font: Font): Face {
  if (!(font instanceof Font)) reject(call, 'font', 'a font, from an.font', font);
  return font[internal];
}
