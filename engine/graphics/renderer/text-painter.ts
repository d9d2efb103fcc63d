import { isPlain, linesOf, lineWidth } from '../font/layout';
import { glyphFor, pixelFace } from '../font/pixel-face';
import type { LayerFrame } from '../frame';
import type { Filter, GlyphResource } from '../resources';
import { ATLAS_SIZE, createFontAtlas, type AtlasEntry, type FontAtlas } from './font-atlas';
import { GLYPH_ATLAS_SIZE, GlyphAtlas } from './glyph-atlas';
import type { Pen } from './pen';
import { Paint } from './style';

/** Turns text commands into quads. Off the pixel grid strokes would blur or vanish, so text snaps to it. */
export class TextPainter {
  readonly #builtIn: FontAtlas;
  readonly #atlases: Partial<Record<Filter, GlyphAtlas>> = {};

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly pen: Pen,
  ) {
    this.#builtIn = createFontAtlas(gl);
  }

  pixelText({ values, strings }: LayerFrame, at: number): void {
    const { pen } = this;
    const text = strings[values[at]];
    const halves = (values[at + 5] * 2) | 0;
    pen.transform.pushShift(values, at + 1, at + 4);
    pen.transform.snap(0, 0);
    pen.batch.setTexture(this.#builtIn.texture);
    pen.color = values[at + 3];
    if (isPlain(text)) this.#line(text, 0, halves);
    else for (const [row, line] of linesOf(text).entries()) this.#line(line, row, halves);
    pen.transform.pop();
  }

  glyph({ values, resources }: LayerFrame, at: number): void {
    const { pen } = this;
    const glyph = resources[values[at]] as GlyphResource;
    const atlas = (this.#atlases[glyph.filter] ??= new GlyphAtlas(
      this.gl,
      glyph.filter,
      pen.batch,
    ));
    const entry = atlas.entryOf(glyph);
    pen.transform.pushShift(values, at + 1);
    if (Number.isInteger(pen.transform.a)) pen.transform.snap(0, 0);
    pen.batch.setTexture(atlas.texture);
    pen.color = values[at + 3];
    this.#stamp(entry, 0, 0, GLYPH_ATLAS_SIZE);
    pen.transform.pop();
  }

  /** `halves` is how much of the line's width is to the left of the origin. */
  #line(line: string, row: number, halves: number): void {
    let penX = halves === 0 ? 0 : 0 - ((lineWidth(pixelFace, line) * halves) >> 1);
    for (const character of line) {
      const glyph = glyphFor(character);
      this.#stamp(this.#builtIn.entries.get(glyph)!, penX, row * pixelFace.height, ATLAS_SIZE);
      penX += glyph[0];
    }
  }

  #stamp(
    { x, y, width, height, left, top }: AtlasEntry,
    penX: number,
    penY: number,
    size: number,
  ): void {
    const { pen } = this;
    pen.setBox(penX + left, penY + top, penX + left + width, penY + top + height);
    pen.setLocalBox(x / size, y / size, (x + width) / size, (y + height) / size);
    pen.box(Paint.Glyph);
  }
}
