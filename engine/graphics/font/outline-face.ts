import type { Color } from '../color';
import { Op } from '../commands';
import type { DrawList } from '../draw-list';
import { newId, type Filter, type GlyphResource } from '../resources';
import type { Face, GlyphMetrics } from './face';
import type { Typeface } from './outlines';

/** An outline this close to the pixel grid is on it, as a pixel font's are at its own size. */
const SLACK = 0.01;

interface Glyph {
  metrics: GlyphMetrics;
  resource: GlyphResource;
}

/** A font file at one size. It is measured here and not by the browser, so every host agrees. */
export class OutlineFace implements Face {
  readonly height: number;
  readonly ascent: number;
  readonly trailing = 0;
  readonly #glyphs = new Map<string, Glyph>();
  readonly #kerning = new Map<string, Map<string, number>>();

  constructor(
    private readonly typeface: Typeface,
    private readonly file: string,
    private readonly size: number,
    private readonly filter: Filter,
  ) {
    this.ascent = Math.round(typeface.ascent * size);
    this.height = this.ascent + Math.round(typeface.descent * size);
  }

  advance(character: string): number {
    return this.metrics(character).advance;
  }

  metrics(character: string): GlyphMetrics {
    return this.#glyph(character).metrics;
  }

  kerning(left: string, right: string): number {
    if (!this.#kerning.has(left)) this.#kerning.set(left, new Map());
    const after = this.#kerning.get(left)!;
    if (!after.has(right))
      after.set(right, Math.round(this.typeface.kerning(left, right) * this.size));
    return after.get(right)!;
  }

  draw(list: DrawList, character: string, x: number, y: number, color: Color): void {
    const { resource } = this.#glyph(character);
    if (resource.width > 0)
      list.add(Op.glyph, 4, list.indexOf(resource), x, y + this.ascent, color);
  }

  /** A file's glyphs are read only as they are needed, so damage can come to light this late. */
  #outline(character: string): ReturnType<Typeface['outline']> {
    try {
      return this.typeface.outline(character, this.size);
    } catch {
      throw new Error(`font: '${this.file}' is damaged: its '${character}' cannot be read`);
    }
  }

  #glyph(character: string): Glyph {
    let glyph = this.#glyphs.get(character);
    if (glyph) return glyph;
    const { typeface, size, filter } = this;
    const { path, x1, y1, x2, y2 } = this.#outline(character);
    const left = Math.floor(x1 + SLACK);
    const top = Math.floor(y1 + SLACK);
    const width = Math.ceil(x2 - SLACK) - left + 0;
    const height = Math.ceil(y2 - SLACK) - top + 0;
    const name = [this.file, size, filter, character].join(' ');
    const advance = Math.round(typeface.advance(character) * size);
    glyph = {
      metrics: { width, height, advance, bearingX: left, bearingY: 0 - top },
      resource: {
        kind: 'glyph',
        id: newId(),
        name,
        filter,
        left,
        top,
        width,
        height,
        path,
      },
    };
    this.#glyphs.set(character, glyph);
    return glyph;
  }
}
