import { GIFEncoder } from 'gifenc';
import { checkFileSize, type Size } from './clip';
import { commonest, exactly, isClose, nearly, toPalette, type Indexed } from './palette';

const MOST_COLOURS = 256;
/** GIF's word for drawing the next frame over this one. */
const LEAVE_IN_PLACE = 1;

/** A GIF that loops. Each frame has a palette of its own, and is clear wherever nothing changed. */
export class GifWriter {
  readonly #encoder = GIFEncoder();
  /** The last frame as it was given, and as a viewer will see it. No opaque pixel is 0. */
  #given: Uint32Array;
  readonly #shown: Uint32Array;
  #count = 0;

  constructor(
    /** Before scaling. */
    private readonly size: Size,
    private readonly scale: number,
    private readonly rate: number,
  ) {
    this.#given = new Uint32Array(size.width * size.height);
    this.#shown = this.#given.slice();
  }

  /** Takes opaque RGBA pixels, and keeps them. */
  add(pixels: Uint32Array): void {
    const { colours, indices, places } = this.#changesFor(pixels);
    const clear = colours.length;
    const transparent = places.length < pixels.length;
    const frame = new Uint8Array(pixels.length).fill(clear);
    places.forEach((place, at) => {
      frame[place] = indices[at];
      this.#shown[place] = colours[indices[at]];
    });
    this.#given = pixels;

    const palette = toPalette(transparent ? [...colours, 0] : colours);
    const { size, scale } = this;
    this.#encoder.writeFrame(this.#enlarged(frame), size.width * scale, size.height * scale, {
      palette,
      colorDepth: Math.max(1, Math.ceil(Math.log2(palette.length))),
      delay: this.#startOf(this.#count + 1) - this.#startOf(this.#count),
      transparent,
      transparentIndex: transparent ? clear : 0,
      dispose: LEAVE_IN_PLACE,
    });
    this.#count++;
    checkFileSize(this.#encoder.bytesView().length);
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#encoder.finish();
    return this.#encoder.bytesView();
  }

  /** The pixels to paint: those that make the picture exact, if a palette can hold them. */
  #changesFor(pixels: Uint32Array): Indexed & { places: Uint32Array } {
    const colourAt = (place: number): number => pixels[place];
    const wrong = differing(pixels, this.#shown);
    const mended = exactly(wrong.map(colourAt), MOST_COLOURS - 1);
    if (mended) return { ...mended, places: wrong };
    // With nothing left clear, there is room for one more colour.
    const whole = exactly(pixels, MOST_COLOURS);
    if (whole) return { ...whole, places: pixels.map((_, place) => place) };
    // A faint mark that was left on a flat area would show, and elsewhere it would not.
    const flat = commonest(pixels);
    const isStale = (place: number): boolean =>
      pixels[place] !== this.#given[place] && !isClose(pixels[place], this.#shown[place]);
    const places = wrong.filter((place) => flat.has(pixels[place]) || isStale(place));
    const changed = places.map(colourAt);
    const most = MOST_COLOURS - 1;
    return { ...(exactly(changed, most) ?? nearly(changed, most, flat)), places };
  }

  /** In milliseconds. A delay is in hundredths, so rounding each by itself would drift. */
  #startOf(frame: number): number {
    return 10 * Math.round((frame * 100) / this.rate);
  }

  #enlarged(frame: Uint8Array): Uint8Array {
    const { size, scale } = this;
    const width = size.width * scale;
    const large = new Uint8Array(frame.length * scale * scale);
    for (let y = 0; y < size.height; y++) {
      const start = y * scale * width;
      for (let x = 0; x < width; x++)
        large[start + x] = frame[y * size.width + Math.floor(x / scale)];
      for (let copy = 1; copy < scale; copy++)
        large.copyWithin(start + copy * width, start, start + width);
    }
    return large;
  }
}

function differing(a: Uint32Array, b: Uint32Array): Uint32Array {
  const places = new Uint32Array(a.length);
  let count = 0;
  for (let place = 0; place < a.length; place++) if (a[place] !== b[place]) places[count++] = place;
  return places.subarray(0, count);
}
