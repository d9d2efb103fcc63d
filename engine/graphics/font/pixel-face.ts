import { Op } from '../commands';
import type { Face } from './face';
import baked from './tiny5.json' with { type: 'json' };

/** Pixels to advance, the offset of the top left pixel, then rows whose bit n is pixel n. */
export type Glyph = readonly number[];

/** An empty box, shown for a character that the font lacks. */
export const MISSING_GLYPH: Glyph = [5, 0, 2, 15, 9, 9, 9, 15];

export const glyphs: Readonly<Record<string, Glyph | undefined>> = baked;

export function glyphFor(character: string): Glyph {
  return glyphs[character] ?? MISSING_GLYPH;
}

export function inkWidth(glyph: Glyph): number {
  return 32 - Math.clz32(Math.max(0, ...glyph.slice(3)));
}

/** The built-in font, which the renderer knows too: it draws whole strings. */
export const pixelFace: Face = {
  height: 9,
  ascent: 7,
  trailing: 1,
  advance: (character) => glyphFor(character)[0],
  metrics(character) {
    const glyph = glyphFor(character);
    const [advance, bearingX, top, ...rows] = glyph;
    return {
      width: inkWidth(glyph),
      height: rows.length,
      advance,
      bearingX,
      bearingY: this.ascent - top,
    };
  },
  kerning: () => 0,
  draw(list, character, x, y, color) {
    list.add(Op.text, 6, list.strings.push(character) - 1, x, y, color, 1, 0);
  },
};
