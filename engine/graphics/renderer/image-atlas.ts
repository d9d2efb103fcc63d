import type { Filter, ImageResource } from '../resources';
import { Shelves } from './shelves';
import { NUDGE } from './style';
import { Surface } from './surface';

const SIZE = 2048;
/** In texels. */
const LARGEST = 256;
/** Smaller mipmaps would blend neighbours together. These serve down to an eighth of an image's size. */
const LEVELS = 2;
const CELL = 1 << LEVELS;

/** Where a picture is in a texture, in shares of the texture's size. */
export interface Region {
  texture: WebGLTexture;
  left: number;
  top: number;
  across: number;
  down: number;
  /** Drawn at a smaller scale than this, it needs its own mipmaps. */
  leastScale: number;
}

/** Copies of small images in one texture, for a layer that has more images than a batch has slots. */
export class ImageAtlas {
  readonly surface: Surface;
  readonly #shelves = new Shelves(SIZE);
  readonly #regions = new Map<ImageResource, Region>();
  readonly #usedInFrame = new Set<ImageResource>();
  #isFull = false;
  #hasOldMipmaps = false;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    filter: Filter,
  ) {
    this.surface = new Surface(gl, { width: SIZE, height: SIZE, filter });
    if (filter === 'rough') return;
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, LEVELS);
  }

  /** Gives nothing if there is no room. `texture` has `scale` texels to each of the image's pixels. */
  regionOf(image: ImageResource, texture: WebGLTexture, scale: number): Region | undefined {
    const region = this.#regions.get(image) ?? this.#copy(image, texture, scale);
    if (region) this.#usedInFrame.add(image);
    return region;
  }

  /** Call it before drawing with new regions. */
  finishCopying(): void {
    if (!this.#hasOldMipmaps) return;
    this.#hasOldMipmaps = false;
    this.gl.bindTexture(this.gl.TEXTURE_2D, this.surface.texture);
    this.gl.generateMipmap(this.gl.TEXTURE_2D);
  }

  /** Starts again if that would make much room. */
  endFrame(): void {
    if (this.#isFull && this.#usedInFrame.size < this.#regions.size / 2) {
      this.#shelves.clear();
      this.#regions.clear();
      this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, this.surface.framebuffer);
      this.gl.clearBufferfv(this.gl.COLOR, 0, [0, 0, 0, 0]);
    }
    this.#isFull = false;
    this.#usedInFrame.clear();
  }

  #copy(image: ImageResource, source: WebGLTexture, scale: number): Region | undefined {
    const { gl } = this;
    const [width, height] = [image.width * scale, image.height * scale];
    if (Math.max(width, height) > LARGEST) return undefined;
    const withGutter = (size: number): number => (Math.ceil(size / CELL) + 1) * CELL;
    const place = this.#shelves.place(withGutter(width), withGutter(height));
    if (!place) return void (this.#isFull = true);

    const framebuffer = gl.createFramebuffer();
    const texture = this.surface.texture!;
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, source, 0);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, place.x, place.y, 0, 0, width, height);
    gl.deleteFramebuffer(framebuffer);
    const isSmooth = (this.#hasOldMipmaps = image.filter === 'smooth');
    // Else a pixel that lies exactly between two texels would take either.
    const nudge = isSmooth ? 0 : NUDGE;
    const box = [place.x + nudge, place.y + nudge, width, height];
    const [left, top, across, down] = box.map((at) => at / SIZE);
    // Mipmaps start at half size. These fade the rim into the gutter, which only a drawing can bear.
    const leastScale = isSmooth ? scale / 2 / (image.source.type === 'drawing' ? CELL : 1) : 0;
    this.#regions.set(image, { texture, left, top, across, down, leastScale });
    return this.#regions.get(image);
  }
}
