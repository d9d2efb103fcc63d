import type { Color } from '../color';
import { Op } from '../commands';
import type { DrawList } from '../draw-list';
import { newId, type Filter, type GlyphResource } from '../resources';
import type { Face, GlyphMetrics } from './face';
import type { Typeface } from './outlines';

/** An outline this close to the pixel grid is on it, as a pixel font's are at its own size. */
const SLACK = 0.01;

/** A font file at one size. It is measured here and not by the browser, so every host agrees. */
export class OutlineFace implements Face {
  readonly height: number;
  readonly ascent: number;
  readonly trailing = 0;
  readonly #glyphs = new Map<string, { advance: number; resource: GlyphResource }>();
  readonly #kerning = new Map<string, number>();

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
    return this.#glyph(character).advance;
  }

  metrics(character: string): GlyphMetrics {
    const { advance, resource } = this.#glyph(character);
    const { width, height, left, top } = resource;
    return { width, height, advance, bearingX: left, bearingY: 0 - top };
  }

  kerning(left: string, right: string): number {
    let pixels = this.#kerning.get(left + right);
    if (pixels === undefined) {
      pixels = Math.round(this.typeface.kerning(left, right) * this.size);
      this.#kerning.set(left + right, pixels);
    }
    return pixels;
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

  #glyph(character: string): { advance: number; resource: GlyphResource } {
    let glyph = this.#glyphs.get(character);
    if (glyph) return glyph;
    const { typeface, size, filter } = this;
    const { path, x1, y1, x2, y2 } = this.#outline(character);
    const left = Math.floor(x1 + SLACK);
    const top = Math.floor(y1 + SLACK);
    const width = Math.ceil(x2 - SLACK) - left;
    const height = Math.ceil(y2 - SLACK) - top;
    const name = [this.file, size, filter, character].join(' ');
    glyph = {
      advance: Math.round(typeface.advance(character) * size),
      resource: {
        kind: 'glyph',
        id: newId(),
        name,
        filter,
        left,
        top,
        width: width + 0,
        height: height + 0,
        path,
      },
    };
    this.#glyphs.set(character, glyph);
    return glyph;
  }
}
