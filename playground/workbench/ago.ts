const UNITS = [
  ['year', 365 * 24 * 60],
  ['month', 30 * 24 * 60],
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

/** How long ago a time was, in words. */
export function ago(time: number, now = Date.now()): string {
  const minutes = (now - time) / 60_000;
  const found = UNITS.find(([, length]) => minutes >= length);
  if (!found) return 'just now';
  return new Intl.RelativeTimeFormat('en').format(-Math.floor(minutes / found[1]), found[0]);
}
