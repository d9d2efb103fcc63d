import { PNG } from 'pngjs';

/** Of 255. It allows for rounding. */
const TOLERANCE = 8;

/** The share of pixels that two PNG files of one size have alike. */
export function likeness(first: Buffer, second: Buffer): number {
  const [a, b] = [first, second].map((file) => PNG.sync.read(file).data);
  let alike = 0;
  for (let at = 0; at < a.length; at += 4) {
    if ([0, 1, 2].every((channel) => Math.abs(a[at + channel] - b[at + channel]) <= TOLERANCE))
      alike++;
  }
  return alike / (a.length / 4);
}
