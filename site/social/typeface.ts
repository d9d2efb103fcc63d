import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';

/** Sets text as outlines, so that a card does not depend on the fonts of the machine. */
export class Typeface {
  readonly #fonts: opentype.Font[];

  /** A package of Fontsource has a file for each subset of characters. */
  constructor(family: string, weight: number, subsets: string[]) {
    const { resolve } = createRequire(import.meta.url);
    this.#fonts = subsets.map((subset) => {
      const path = resolve(`@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff`);
      return opentype.parse(new Uint8Array(readFileSync(path)).buffer);
    });
  }

  /** The text without its emoji, or nothing if this face lacks a letter or sign that it needs. */
  writable(text: string): string {
    const lacks = (character: string): boolean => !this.#fontOf(character);
    const characters = [...text.normalize().replace(/\s+/g, ' ')];
    if (characters.some((it) => lacks(it) && /[\p{L}\p{N}\p{Sm}\p{Sc}]/u.test(it))) return '';
    return characters
      .filter((it) => !lacks(it))
      .join('')
      .trim();
  }

  /** Breaks writable text at spaces, and cuts it short with an ellipsis after the last line. */
  wrap(text: string, size: number, width: number, mostLines: number): string[] {
    const fits = (line: string): boolean => this.set(line, size).width <= width;
    const lines: string[] = [];
    let rest = text;
    while (rest && lines.length < mostLines) {
      if (fits(rest)) return [...lines, rest];
      const end = lines.length === mostLines - 1 ? '…' : '';
      let count = 1;
      while (fits(rest.slice(0, count + 1) + end)) count++;
      const space = rest.lastIndexOf(' ', count);
      const cut = space > 0 ? space : count;
      lines.push(rest.slice(0, cut) + end);
      rest = rest.slice(cut).trimStart();
    }
    return lines;
  }

  /** One line of writable text, starting from the origin on its baseline. */
  set(line: string, size: number): { width: number; pathData: () => string } {
    let width = 0;
    const placed = [...line].map((character) => {
      const font = this.#fontOf(character)!;
      const [glyph, x] = [font.charToGlyph(character), width];
      width += (glyph.advanceWidth! * size) / font.unitsPerEm;
      return { glyph, x };
    });
    const pathData = (): string =>
      placed.map(({ glyph, x }) => glyph.getPath(x, 0, size).toPathData(2)).join('');
    return { width, pathData };
  }

  #fontOf(character: string): opentype.Font | undefined {
    return this.#fonts.find((font) => font.charToGlyphIndex(character) > 0);
  }
}
