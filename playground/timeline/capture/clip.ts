import { TICKS_PER_FRAME, TICKS_PER_SECOND } from '../../../engine/core/time';
import { exactTime, nearestDrawn } from '../time';

export const FORMATS = {
  // Browsers slow a GIF's frame that lasts under two hundredths of a second, so 50 is the most.
  gif: { name: 'GIF', rates: [10, 20, 30, 50], usualRate: 30, mostSeconds: 60 },
  webm: { name: 'WebM', rates: [20, 30, 60], usualRate: 60, mostSeconds: 600 },
};
export type Format = keyof typeof FORMATS;

export const SCALES = [1, 2, 3, 4];
export const MOST_PIXELS_A_SIDE = 4096;
/** The file is held in memory until it is whole. */
export const MOST_MEGABYTES = 200;
const USUAL_SECONDS = 5;

/** The frames after the tick `from`, up to and including `to`. */
export interface Span {
  from: number;
  to: number;
}

export interface Clip extends Span {
  format: Format;
  /** Frames a second. */
  rate: number;
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The last few seconds up to the playhead, or the first few if it is at the very start. */
export function usualSpan(playhead: number, length: number): Span {
  const ticks = USUAL_SECONDS * TICKS_PER_SECOND;
  const to = playhead > TICKS_PER_FRAME ? playhead : Math.min(ticks, length);
  return { from: Math.max(0, to - ticks), to };
}

/** Why a clip cannot be made of a recording of this length. */
export function refusalOf({ from, to, format }: Clip, length: number): string | undefined {
  const { name, mostSeconds } = FORMATS[format];
  if (length === 0) return 'Nothing has been recorded yet.';
  if (to > length) return `The recording ends at ${exactTime(length)}.`;
  if (from >= to) return 'The clip must start before it ends.';
  if (to - from > mostSeconds * TICKS_PER_SECOND)
    return `The clip is too long: the limit for a ${name} is ${mostSeconds} seconds.`;
}

/** The tick that each frame shows. They are counted back from the end, so that the last is `to`. */
export function ticksOf({ from, to, rate }: Clip): number[] {
  const apart = TICKS_PER_SECOND / rate;
  const length = Math.max(1, Math.round((to - from) / apart));
  return Array.from({ length }, (_, index) => to - nearestDrawn((length - 1 - index) * apart));
}

export function scaledSize({ width, height }: Size, scale: number): Size {
  const size = { width: width * scale, height: height * scale };
  if (Math.max(size.width, size.height) > MOST_PIXELS_A_SIDE) {
    throw new Error(
      `${size.width}×${size.height} is too large: the limit is ${MOST_PIXELS_A_SIDE} pixels a side. Choose a smaller scale.`,
    );
  }
  return size;
}

export function checkFileSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 1024 * 1024) {
    throw new Error(
      `The file is too large: the limit is ${MOST_MEGABYTES} MB. Choose a shorter clip or a smaller scale.`,
    );
  }
}
