import { Op } from '../commands';
import type { Face, GlyphMetrics } from './face';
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

const measured = new Map<Glyph, GlyphMetrics>();

/** The built-in font, which the renderer knows too: it draws whole strings. */
export const pixelFace: Face = {
  height: 9,
  ascent: 7,
  trailing: 1,
  advance: (character) => glyphFor(character)[0],
  metrics(character) {
    const glyph = glyphFor(character);
    if (!measured.has(glyph)) {
      const [advance, bearingX, top, ...rows] = glyph;
      const size = { width: inkWidth(glyph), height: rows.length };
      measured.set(glyph, { ...size, advance, bearingX, bearingY: this.ascent - top });
    }
    return measured.get(glyph)!;
  },
  kerning: () => 0,
  draw(list, character, x, y, color) {
    list.add(Op.text, 6, list.addString(character), x, y, color, 1, 0);
  },
};
