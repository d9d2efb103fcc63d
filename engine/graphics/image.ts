import { reject } from '../core/check';
import { internal } from '../core/internal';
import { checkColor, type Color } from './color';
import { newId, type Filter, type ImageResource } from './resources';

/** How an image is sampled. */
export interface ImageOptions {
  /** `'rough'` takes the nearest pixel, and `'smooth'` blends. @defaultValue the screen's */
  filter?: Filter;
  /** Tiles it where a mesh or a shader reads past its edge. @defaultValue false */
  repeat?: boolean;
}

/**
 * An image's pixels, row by row from the top: four bytes each for red, green, blue and alpha, or a
 * function that gives each pixel's colour.
 */
export type Pixels =
  Uint8Array | Uint8ClampedArray | readonly number[] | ((x: number, y: number) => Color);

/** A picture to draw. Get one from {@link Engine.image}, {@link Engine.imageFromPixels} or {@link emoji}. */
export class Image {
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** @internal */
  readonly [internal]: { resource: ImageResource };

  /** @internal */
  constructor(resource: Omit<ImageResource, 'kind' | 'id'>) {
    this.width = resource.width;
    this.height = resource.height;
    this[internal] = { resource: { ...resource, kind: 'image', id: newId() } };
  }

  /** Replaces all the pixels of an image that was made from pixels. What was already drawn keeps the old ones. */
  setPixels(pixels: Pixels): void {
    const { resource } = this[internal];
    if (resource.source.type !== 'pixels') {
      throw new Error('setPixels: only an image from an.imageFromPixels can be changed');
    }
    const bytes = pixelBytes('setPixels', this.width, this.height, pixels);
    this[internal].resource = {
      ...resource,
      id: newId(),
      replaces: true,
      source: { type: 'pixels', bytes },
    };
  }
}

/** Checks a script's pixels, and returns them as bytes of their own. */
export function pixelBytes(
  call: string,
  width: number,
  height: number,
  pixels: Pixels,
): Uint8Array {
  const count = width * height * 4;
  if (typeof pixels !== 'function') {
    if (typeof pixels !== 'object' || !pixels)
      reject(call, 'pixels', 'bytes or a function', pixels);
    if (pixels.length !== count) {
      throw new TypeError(
        `${call}: ${width}×${height} pixels take ${count} bytes, but there are ${pixels.length}`,
      );
    }
    return new Uint8Array(new Uint8ClampedArray(pixels).buffer);
  }
  const view = new DataView(new ArrayBuffer(count));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = pixels(x, y);
      checkColor(call, color, 'each pixel');
      view.setUint32((y * width + x) * 4, color);
    }
  }
  return new Uint8Array(view.buffer);
}
