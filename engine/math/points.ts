import { checkNumber, reject } from '../core/check';
import type { Vec2 } from './vector';

/** A list of points: `[{x, y}, …]`, or flat as `[x, y, x, y, …]`. */
export type Points = readonly Readonly<Vec2>[] | readonly number[];

/** Checks a script's points, and returns them as a flat list of their own. */
export function flatPoints(call: string, points: Points, least: number): number[] {
  if (!Array.isArray(points)) reject(call, 'points', 'an array', points);
  const flat = typeof points[0] === 'object' ? flattened(points) : points.slice();
  if (flat.length % 2 !== 0) throw new TypeError(`${call}: the last point has an x but no y`);
  if (flat.length < least * 2) {
    throw new TypeError(`${call}: needs at least ${least} points, but has ${flat.length / 2}`);
  }
  const bad = flat.findIndex((value) => !Number.isFinite(value));
  if (bad >= 0) checkNumber(call, `${bad % 2 ? 'y' : 'x'} of point ${bad >> 1}`, flat[bad]);
  return flat;
}

function flattened(points: readonly Vec2[]): number[] {
  const flat = new Array<number>(2 * points.length);
  for (let i = 0; i < points.length; i++) {
    flat[2 * i] = points[i]?.x;
    flat[2 * i + 1] = points[i]?.y;
  }
  return flat;
}
