import crc32 from 'crc-32';
import { fromUint8Array, toUint8Array } from 'js-base64';
import { concat } from './bytes';

export const CHECKSUM_BYTES = 4;

/** Bytes and their checksum, as text for a link. */
export function seal(bytes: Uint8Array): string {
  const checksum = new DataView(new ArrayBuffer(CHECKSUM_BYTES));
  checksum.setInt32(0, crc32.buf(bytes));
  return fromUint8Array(concat([bytes, new Uint8Array(checksum.buffer)]), true);
}

/** Nothing, if the text was cut off or changed. */
export function unseal(text: string): Uint8Array | undefined {
  if (/[^\w-]/.test(text) || text.length % 4 === 1) return undefined;
  const bytes = toUint8Array(text).subarray(0, -CHECKSUM_BYTES);
  // Encoding again also catches a change to the spare bits of the last character.
  return seal(bytes) === text ? bytes : undefined;
}
