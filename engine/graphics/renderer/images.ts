import { Recent } from '../recent';
import type { Filter, ImageResource, ImageSource, Resource } from '../resources';
import { ResourceFault } from './fault';
import { ImageAtlas, type Region } from './image-atlas';
import { createTexture } from './texture';

/** A drawing is painted at twice its size, so that it stays sharp when it is turned or off the grid. */
const OVERSAMPLING = 2;

const decoded = new WeakMap<ImageSource, ImageBitmap>();

/** Decodes the image files among resources. It is the one step of rendering that has to wait. */
export async function decodeImages(resources: readonly Resource[]): Promise<void> {
  await Promise.all([...new Set(resources)].map(decode));
}

async function decode(resource: Resource): Promise<void> {
  if (resource.kind !== 'image') return;
  const { source } = resource;
  if (source.type !== 'file' || decoded.has(source)) return;
  try {
    const file = new Blob([source.bytes as Uint8Array<ArrayBuffer>]);
    // A colour profile would move a sprite's colours off those that shapes are drawn in.
    const options = { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' } as const;
    const turned = resource.upsideDown && ({ imageOrientation: 'flipY' } as const);
    decoded.set(source, await createImageBitmap(file, { ...options, ...turned }));
  } catch {
    throw new ResourceFault(
      `The image '${source.name}' is damaged, and cannot be decoded`,
      source.askedAt,
    );
  }
}

/** The textures of a game's images. */
export class Images {
  readonly #textures = new Recent<WebGLTexture>();
  readonly #atlases = new Map<Filter, ImageAtlas>();

  constructor(private readonly gl: WebGL2RenderingContext) {}

  of(image: ImageResource): WebGLTexture {
    return this.#textures.use(image, this.#upload);
  }

  /** Puts in an atlas those of these images that can go in one, and says where each is. */
  gather(resources: readonly Resource[]): (Region | undefined)[] {
    const regions = resources.map((image) => {
      // Pixels that a script changes in every tick would have to be copied in every frame.
      if (image.kind !== 'image' || image.replaces) return undefined;
      const { filter } = image;
      if (!this.#atlases.has(filter)) this.#atlases.set(filter, new ImageAtlas(this.gl, filter));
      return this.#atlases.get(filter)!.regionOf(image, this.of(image), scaleOf(image));
    });
    for (const atlas of this.#atlases.values()) atlas.finishCopying();
    return regions;
  }

  get bytes(): number {
    const atlases = [...this.#atlases.values()].map(({ surface }) => [surface, 1] as const);
    const images = (this.#textures.resources as ImageResource[]).map(
      (image) => [image, scaleOf(image)] as const,
    );
    return [...atlases, ...images].reduce((sum, [{ width, height, filter }, scale]) => {
      const withMipmaps = filter === 'smooth' ? 4 / 3 : 1;
      return sum + Math.round(width * height * scale * scale * 4 * withMipmaps);
    }, 0);
  }

  endFrame(): void {
    for (const texture of this.#textures.endFrame()) this.gl.deleteTexture(texture);
    for (const atlas of this.#atlases.values()) atlas.endFrame();
  }

  reset(): void {
    for (const texture of this.#textures.clear()) this.gl.deleteTexture(texture);
    for (const { surface } of this.#atlases.values()) surface.dispose();
    this.#atlases.clear();
  }

  readonly #upload = (image: ImageResource): WebGLTexture => {
    const { source } = image;
    const options = { ...image, mipmaps: image.filter === 'smooth' };
    if (source.type === 'drawing')
      return createTexture(this.gl, options, paint(source, image.width));
    return createTexture(
      this.gl,
      options,
      source.type === 'file' ? decoded.get(source) : source.bytes,
    );
  };
}

function scaleOf({ source }: ImageResource): number {
  return source.type === 'drawing' ? OVERSAMPLING : 1;
}

function paint(
  { box, outlines }: ImageSource & { type: 'drawing' },
  size: number,
): OffscreenCanvas {
  const canvas = new OffscreenCanvas(size * OVERSAMPLING, size * OVERSAMPLING);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.scale(canvas.width / box, canvas.height / box);
  for (const { path, fill, opacity = 1, evenOdd } of outlines) {
    context.fillStyle = fill;
    context.globalAlpha = opacity;
    context.fill(new Path2D(path), evenOdd ? 'evenodd' : 'nonzero');
  }
  return canvas;
}
