import { Inflate } from 'fflate';
import { totalLength } from './project';

/** Deflate expands at most about 1,000 times, so a slice this size overshoots a limit by little. */
const SLICE_BYTES = 8192;
/** More than a block's worth of input, which may come before any of its output. */
const LAG_BYTES = 256 * 1024;

/**
 * Inflates a raw deflate stream, and stops once it has more than `most` bytes, or has long had no
 * more. Whatever follows the stream is ignored. Nothing, if the stream is damaged.
 */
export function inflateUpTo(packed: Uint8Array, most: number): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  const slice = Math.min(SLICE_BYTES, most + 512);
  for (let at = 0; at < packed.length && size <= most; at += slice) {
    // Input that yields nothing would otherwise take time without nearing the limit.
    if (at > size * 2 + LAG_BYTES) break;
    try {
      stream.push(packed.subarray(at, at + slice), at + slice >= packed.length);
    } catch {
      return undefined;
    }
  }
  return concat(chunks);
}

export function concat(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(totalLength(parts));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
