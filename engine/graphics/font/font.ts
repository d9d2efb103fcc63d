import { checkString } from '../../core/check';
import baked from './tiny5.json' with { type: 'json' };

/** Pixels to advance, the offset of the top left pixel, then rows whose bit n is pixel n. */
export type Glyph = readonly number[];

/** An empty box, shown for a character that the font lacks. */
export const MISSING_GLYPH: Glyph = [5, 0, 2, 15, 9, 9, 9, 15];

export const glyphs: Readonly<Record<string, Glyph | undefined>> = baked;

/** A font's measurements, which are the same headless and in every browser. */
export interface Font {
  /** Pixels from one line to the next. */
  readonly height: number;
  /** The width of a text's longest line, in pixels. */
  textWidth(text: string): number;
}

/** The built-in font, Tiny5. It covers Latin with accents, Greek and Cyrillic. */
export const pixelFont: Font = Object.freeze({
  height: 9,
  textWidth(text: string): number {
    checkString('textWidth', 'text', text);
    return linesOf(text).reduce((widest, line) => Math.max(widest, lineWidth(line)), 0);
  },
});

export function linesOf(text: string): string[] {
  return text.normalize().split(/\r?\n/);
}

export function glyphFor(character: string): Glyph {
  return glyphs[character] ?? MISSING_GLYPH;
}

export function lineWidth(line: string): number {
  let width = 0;
  for (const character of line) width += glyphFor(character)[0];
  // Each glyph ends with a pixel of space, which the last does not need.
  return Math.max(0, width - 1);
}
