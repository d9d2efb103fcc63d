import opentype from 'opentype.js';

/** A font file, measured in ems: multiply by a size to get pixels. */
export interface Typeface {
  ascent: number;
  /** With the gap that the font asks for between lines. */
  descent: number;
  advance(character: string): number;
  kerning(left: string, right: string): number;
  /** A character's SVG path and bounds in pixels, with the pen at the origin on the baseline. */
  outline(
    character: string,
    size: number,
  ): { path: string; x1: number; y1: number; x2: number; y2: number };
}

/** Undefined if the bytes are not a font. */
export function readTypeface(bytes: Uint8Array): Typeface | undefined {
  let font: opentype.Font;
  try {
    font = opentype.parse(new Uint8Array(bytes).buffer);
  } catch {
    return undefined;
  }
  const em = font.unitsPerEm;
  return {
    ascent: font.ascender / em,
    descent: (Math.abs(font.descender) + Math.max(0, font.tables.hhea?.lineGap ?? 0)) / em,
    advance: (character) => (font.charToGlyph(character).advanceWidth ?? 0) / em,
    kerning: (left, right) => kerningOf(font, font.charToGlyph(left), font.charToGlyph(right)) / em,
    outline(character, size) {
      const path = font.charToGlyph(character).getPath(0, 0, size);
      const { x1, y1, x2, y2 } = path.getBoundingBox();
      return { path: path.commands.map(toSvg).join(''), x1, y1, x2, y2 };
    },
  };
}

/** What opentype.js has of kerning, beyond its published types. */
interface Kerned {
  position: {
    getKerningTables(script: string): unknown[] | undefined;
    getKerningValue(tables: unknown[], left: number, right: number): number;
  };
}

/** The library looks only under the default script, and many fonts keep their pairs under their own. */
function kerningOf(font: opentype.Font, left: opentype.Glyph, right: opentype.Glyph): number {
  const { position } = font as unknown as Kerned;
  for (const script of ['latn', 'cyrl', 'grek']) {
    const units = position.getKerningValue(
      position.getKerningTables(script) ?? [],
      left.index,
      right.index,
    );
    if (units) return units;
  }
  return (
    font.getKerningValue(left, right) || (font.kerningPairs[`${left.index},${right.index}`] ?? 0)
  );
}

function toSvg(command: opentype.PathCommand): string {
  const { type, x1, y1, x2, y2, x, y } = command as Record<string, string | number | undefined>;
  return type + [x1, y1, x2, y2, x, y].filter((value) => value !== undefined).join(' ');
}
