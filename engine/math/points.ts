import { checkNumber, reject } from '../core/check';
import type { Vec2 } from './vector';

/** A list of points: `[{x, y}, …]`, or flat as `[x, y, x, y, …]`. */
export type Points = readonly Readonly<Vec2>[] | readonly number[];

/** Checks a script's points, and returns them as a flat list of their own. */
export function flatPoints(call: string, points: Points, least: number): number[] {
  const flat = new Array<number>(checkPoints(call, points, least));
  copyPoints(points, flat, 0);
  return flat;
}

/** Returns how many numbers they are. */
export function checkPoints(call: string, points: Points, least: number): number {
  if (!Array.isArray(points)) reject(call, 'points', 'an array', points);
  const isFlat = typeof points[0] !== 'object';
  const length = isFlat ? points.length : 2 * points.length;
  if (length % 2 !== 0) throw new TypeError(`${call}: the last point has an x but no y`);
  if (length < least * 2) {
    throw new TypeError(`${call}: needs at least ${least} points, but has ${length / 2}`);
  }
  for (let i = 0; i < length; i++) {
    const value = isFlat ? points[i] : i % 2 ? points[i >> 1]?.y : points[i >> 1]?.x;
    if (!Number.isFinite(value))
      checkNumber(call, `${i % 2 ? 'y' : 'x'} of point ${i >> 1}`, value);
  }
  return length;
}

/** Writes checked points flat into a list, from a place on. */
export function copyPoints(points: Points, into: Record<number, number>, at: number): void {
  for (let i = 0; i < points.length; i++) {
    const point = points[i];
    if (typeof point === 'number') into[at++] = point;
    else {
      into[at++] = point.x;
      into[at++] = point.y;
    }
  }
}
