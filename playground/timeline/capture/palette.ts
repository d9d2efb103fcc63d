import { applyPalette, quantize, type Palette } from 'gifenc';

/** Of a palette that cannot hold every colour, this many places go to the commonest as they are. */
const KEPT_EXACT = 64;
/** Of 255, in each channel. A quantiser's own errors are as large. */
const UNNOTICED = 4;

/** Colours are RGBA bytes, read as one number. */
export interface Indexed {
  colours: number[];
  /** For each pixel, its place in `colours`. */
  indices: Uint8Array;
}

/** Undefined if there are more colours than `most`. */
export function exactly(pixels: Uint32Array, most: number): Indexed | undefined {
  const places = new Map<number, number>();
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    if (!places.has(pixels[at])) {
      if (places.size === most) return undefined;
      places.set(pixels[at], places.size);
    }
    indices[at] = places.get(pixels[at])!;
  }
  return { colours: [...places.keys()], indices };
}

/** The colours of a picture's flat areas, which a quantiser would shift from frame to frame. */
export function commonest(pixels: Uint32Array): Set<number> {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  return new Set(ranked.slice(0, KEPT_EXACT).map(([colour]) => colour));
}

/** Only the `kept` colours are sure to be exact. */
export function nearly(pixels: Uint32Array, most: number, kept: Set<number>): Indexed {
  const places = new Map([...kept].map((colour, place) => [colour, place]));
  const rest = new Uint8Array(pixels.filter((pixel) => !places.has(pixel)).buffer);
  const palette = [...toPalette([...kept]), ...quantize(rest, most - kept.size)];
  const nearest = applyPalette(rest, palette);
  let next = 0;
  return {
    colours: palette.map(([red, green, blue]) => red + (green << 8) + (blue << 16) + 0xff000000),
    indices: new Uint8Array(pixels.map((pixel) => places.get(pixel) ?? nearest[next++])),
  };
}

export function isClose(a: number, b: number): boolean {
  const apart = (shift: number): number => Math.abs(((a >> shift) & 0xff) - ((b >> shift) & 0xff));
  return Math.max(apart(0), apart(8), apart(16), apart(24)) <= UNNOTICED;
}

export function toPalette(colours: number[]): Palette {
  return colours.map((colour) => [colour & 0xff, (colour >> 8) & 0xff, (colour >> 16) & 0xff]);
}
