import { clamp, lerp } from '../scalar';
import type { Vec2 } from '../vector';

/** Twice the area of a triangle: positive if a, b, c go clockwise on screen, and 0 if in line. */
export function turn(a: Vec2, b: Vec2, c: Vec2): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

export function squaredDistance(a: Vec2, b: Vec2): number {
  return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
}

export function pointAlong(a: Vec2, b: Vec2, fraction: number): Vec2 {
  return { x: lerp(fraction, a.x, b.x), y: lerp(fraction, a.y, b.y) };
}

/** How far along the line through a and b the point stands: 0 at a, and 1 at b. */
export function projection(a: Vec2, b: Vec2, point: Vec2): number {
  const squared = squaredDistance(a, b);
  if (squared === 0) return 0;
  return ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / squared;
}

export function closestOnSegment(a: Vec2, b: Vec2, point: Vec2): Vec2 {
  return pointAlong(a, b, clamp(projection(a, b, point), 0, 1));
}

export function isOnSegment(a: Vec2, b: Vec2, point: Vec2): boolean {
  return (
    (point.x - a.x) * (point.x - b.x) <= 0 &&
    (point.y - a.y) * (point.y - b.y) <= 0 &&
    turn(a, b, point) === 0
  );
}

/** Whether a segment passes a height. Only its upper end counts, so a shared corner counts once. */
export function spansHeight(a: Vec2, b: Vec2, y: number): boolean {
  return a.y <= y !== b.y <= y;
}

/** Whether a segment crosses the ray that runs to the right from a point. */
export function crossesRay(a: Vec2, b: Vec2, point: Vec2): boolean {
  return spansHeight(a, b, point.y) && turn(a, b, point) * (b.y - a.y) > 0;
}

/**
 * The first fraction of the way from a to b at which it touches the segment from c to d. Each end
 * is judged by its own side of the other line, so nothing slips between two edges at their corner.
 */
export function firstTouch(a: Vec2, b: Vec2, c: Vec2, d: Vec2): number | undefined {
  if (areApart(a.x, b.x, c.x, d.x) || areApart(a.y, b.y, c.y, d.y)) return undefined;
  const start = turn(c, d, a);
  const end = turn(c, d, b);
  if (start * end > 0 || turn(a, b, c) * turn(a, b, d) > 0) return undefined;
  if (start !== end) return start / (start - end) + 0;
  // They lie along one line, and overlap.
  return clamp(Math.min(projection(a, b, c), projection(a, b, d)), 0, 1);
}

/** The fractions of the way from a to b, in order, at which it meets a circle's outline. */
export function circleTouches(a: Vec2, b: Vec2, centre: Vec2, radius: number): number[] {
  const squared = squaredDistance(a, b);
  const middle = projection(a, b, centre);
  const spare = radius * radius - squaredDistance(pointAlong(a, b, middle), centre);
  if (spare === 0) return middle >= 0 && middle <= 1 ? [middle] : [];
  if (spare < 0 || squared === 0) return [];
  const half = Math.sqrt(spare / squared);
  return [middle - half, middle + half].filter((fraction) => fraction >= 0 && fraction <= 1);
}

function areApart(a: number, b: number, c: number, d: number): boolean {
  return Math.max(a, b) < Math.min(c, d) || Math.max(c, d) < Math.min(a, b);
}
