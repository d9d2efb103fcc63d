import { checkPositive, checkString, reject } from '../../core/check';
import { internal } from '../../core/internal';
import type { Filter } from '../resources';
import type { Face, GlyphMetrics } from './face';
import { breakLines, isPlain, linesOf, lineWidth } from './layout';
import { pixelFace } from './pixel-face';

/** Options of {@link Engine.font}. */
export interface FontOptions {
  /** `'rough'` makes every pixel ink or not, and `'smooth'` anti-aliases. @defaultValue the screen's */
  filter?: Filter;
}

/**
 * A typeface at one size: {@link pixelFont}, or one from {@link Engine.font}. Its measurements are
 * whole pixels, and the same headless and in every browser.
 */
export class Font {
  /** Pixels from one line to the next. */
  readonly height: number;
  /** Pixels from the top of a line to its baseline. */
  readonly ascent: number;
  /** @internal */
  readonly [internal]: Face;

  /** @internal */
  constructor(face: Face) {
    this.height = face.height;
    this.ascent = face.ascent;
    this[internal] = face;
  }

  /** The width of a text's longest line, in pixels. */
  textWidth(text: string): number {
    checkString('textWidth', 'text', text);
    const widths = linesOf(text).map((line) => lineWidth(this[internal], line));
    return widths.reduce((widest, width) => Math.max(widest, width));
  }

  /** How far one character moves the pen, in pixels. */
  charWidth(character: string): number {
    return this[internal].advance(oneCharacter('charWidth', character));
  }

  /** The size of one character, and where it sits. */
  glyphMetrics(character: string): GlyphMetrics {
    return { ...this[internal].metrics(oneCharacter('glyphMetrics', character)) };
  }

  /** The lines that a text takes when it is wrapped to a width in pixels. */
  wrap(text: string, width: number): string[] {
    checkString('wrap', 'text', text);
    checkPositive('wrap', 'width', width);
    return breakLines(this[internal], text, width).map((line) => line.text);
  }
}

/** The built-in font, Tiny5 with squarer digits: 9 pixels a line. It covers Latin with accents, Greek and Cyrillic. */
export const pixelFont: Font = Object.freeze(new Font(pixelFace));

export function oneCharacter(call: string, character: string): string {
  if (typeof character === 'string' && character.length === 1 && isPlain(character))
    return character;
  const normal = typeof character === 'string' ? character.normalize() : '';
  if ([...normal].length !== 1) reject(call, 'character', 'a string of one character', character);
  return normal;
}
