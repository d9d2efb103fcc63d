import type { Filter, GlyphResource } from '../resources';
import type { Batch } from './batch';
import type { AtlasEntry } from './font-atlas';
import { Shelves } from './shelves';
import { createTexture } from './texture';

export const GLYPH_ATLAS_SIZE = 1024;
/** A clear pixel round each glyph keeps its neighbours out of it. */
const PADDING = 1;

/** The characters of a game's own fonts, painted into one texture as they are first used. */
export class GlyphAtlas {
  readonly texture: WebGLTexture;
  readonly #entries = new Map<GlyphResource, AtlasEntry>();
  readonly #shelves = new Shelves(GLYPH_ATLAS_SIZE);

  constructor(
    private readonly gl: WebGL2RenderingContext,
    filter: Filter,
    private readonly batch: Pick<Batch, 'flush'>,
  ) {
    this.texture = createTexture(gl, { width: GLYPH_ATLAS_SIZE, height: GLYPH_ATLAS_SIZE, filter });
  }

  entryOf(glyph: GlyphResource): AtlasEntry {
    return this.#entries.get(glyph) ?? this.#add(glyph);
  }

  #add(glyph: GlyphResource): AtlasEntry {
    const { gl } = this;
    const [width, height] = [glyph.width, glyph.height].map((size) =>
      Math.min(size + 2 * PADDING, GLYPH_ATLAS_SIZE),
    );
    let place = this.#shelves.place(width, height);
    if (!place) {
      // Quads may still wait on the old contents.
      this.batch.flush();
      this.#entries.clear();
      this.#shelves.clear();
      place = this.#shelves.place(width, height)!;
    }
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    const pixels = paint(glyph, width, height);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      place.x,
      place.y,
      width,
      height,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      pixels,
    );
    const entry = {
      ...place,
      width,
      height,
      left: glyph.left - PADDING,
      top: glyph.top - PADDING,
    };
    this.#entries.set(glyph, entry);
    return entry;
  }
}

function paint(
  { path, left, top, filter }: GlyphResource,
  width: number,
  height: number,
): Uint8ClampedArray {
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.translate(PADDING - left, PADDING - top);
  context.fill(new Path2D(path));
  const { data } = context.getImageData(0, 0, width, height);
  return filter === 'smooth' ? data : data.map((value) => (value < 128 ? 0 : 255));
}
