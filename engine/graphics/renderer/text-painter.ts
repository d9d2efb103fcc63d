import { linesOf, lineWidth } from '../font/layout';
import { glyphFor, pixelFace } from '../font/pixel-face';
import type { Filter, GlyphResource } from '../resources';
import { ATLAS_SIZE, createFontAtlas, type AtlasEntry, type FontAtlas } from './font-atlas';
import { GLYPH_ATLAS_SIZE, GlyphAtlas } from './glyph-atlas';
import type { Pen } from './pen';
import { Paint } from './shaders';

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

  pixelText(
    text: string,
    x: number,
    y: number,
    color: number,
    scale: number,
    alignment: number,
  ): void {
    const { batch, transform } = this.pen;
    transform.push(x, y, 0, scale, scale);
    transform.snap(0, 0);
    batch.setTexture(this.#builtIn.texture);
    batch.setStyle(Paint.Glyph, color);
    linesOf(text).forEach((line, row) => {
      let penX = -Math.floor(lineWidth(pixelFace, line) * alignment);
      for (const character of line) {
        const entry = this.#builtIn.entries.get(glyphFor(character))!;
        this.#stamp(entry, penX, row * pixelFace.height, ATLAS_SIZE);
        penX += pixelFace.advance(character);
      }
    });
    transform.pop();
  }

  glyph(glyph: GlyphResource, x: number, y: number, color: number): void {
    const { batch, transform } = this.pen;
    const atlas = (this.#atlases[glyph.filter] ??= new GlyphAtlas(this.gl, glyph.filter, () =>
      batch.flush(),
    ));
    const entry = atlas.entryOf(glyph);
    transform.push(x, y, 0, 1, 1);
    if (Number.isInteger(transform.a)) transform.snap(0, 0);
    batch.setTexture(atlas.texture);
    batch.setStyle(Paint.Glyph, color);
    this.#stamp(entry, 0, 0, GLYPH_ATLAS_SIZE);
    transform.pop();
  }

  #stamp(
    { x, y, width, height, left, top }: AtlasEntry,
    penX: number,
    penY: number,
    size: number,
  ): void {
    const [fromX, fromY] = [penX + left, penY + top];
    this.pen.box(
      fromX,
      fromY,
      fromX + width,
      fromY + height,
      x / size,
      y / size,
      (x + width) / size,
      (y + height) / size,
    );
  }
}
