import earcut, { refine } from 'earcut';
import type { Vec2 } from '../vector';
import { firstTouch, isOnSegment, squaredDistance, turn } from './segments';
import { edgeCount, nextCorner, type Figure } from './shapes';

/** Positive for a polygon that goes clockwise on screen. */
export function signedArea(corners: readonly Vec2[]): number {
  let doubled = 0;
  for (let i = 2; i < corners.length; i++) doubled += turn(corners[0], corners[i - 1], corners[i]);
  return doubled / 2;
}

export function perimeter(figure: Figure): number {
  const { corners, radius } = figure;
  let total = 2 * Math.PI * radius;
  for (let i = 0; i < edgeCount(figure); i++) {
    total += Math.sqrt(squaredDistance(corners[i], nextCorner(corners, i)));
  }
  return total;
}

export function centroid(corners: readonly Vec2[]): Vec2 {
  const [first] = corners;
  const area = signedArea(corners);
  const sum = { x: 0, y: 0 };
  // Rounding leaves points in a line with a sliver of area, which is no use as a divisor.
  if (Math.abs(area) < 1e-9) {
    for (const { x, y } of corners) [sum.x, sum.y] = [sum.x + x, sum.y + y];
    return { x: sum.x / corners.length, y: sum.y / corners.length };
  }
  for (let i = 2; i < corners.length; i++) {
    const [b, c] = [corners[i - 1], corners[i]];
    const weight = turn(first, b, c);
    sum.x += weight * (b.x + c.x - 2 * first.x);
    sum.y += weight * (b.y + c.y - 2 * first.y);
  }
  return { x: first.x + sum.x / (6 * area), y: first.y + sum.y / (6 * area) };
}

/** Compares every pair of edges. */
export function isSimple(corners: readonly Vec2[]): boolean {
  for (let i = 0; i < corners.length; i++) {
    const [a, b, c] = [corners[i], nextCorner(corners, i), nextCorner(corners, i + 1)];
    // Neighbours always share a corner, so their only fault is to double back.
    if (isOnSegment(a, b, c) || isOnSegment(b, c, a)) return false;
    const end = i === 0 ? corners.length - 1 : corners.length;
    for (let j = i + 2; j < end; j++) {
      if (firstTouch(a, b, corners[j], nextCorner(corners, j)) !== undefined) return false;
    }
  }
  return true;
}

export function isConvex(corners: readonly Vec2[]): boolean {
  const turns = corners.map((a, i) => turn(a, nextCorner(corners, i), nextCorner(corners, i + 1)));
  const oneWay = turns.every((each) => each >= 0) || turns.every((each) => each <= 0);
  // A pentagram turns one way too.
  return oneWay && isSimple(corners);
}

/** Andrew's monotone chain. */
export function convexHull(points: readonly Vec2[]): Vec2[] {
  const sorted = [...points]
    .sort((a, b) => a.x - b.x || a.y - b.y)
    .filter((point, i, all) => i === 0 || squaredDistance(point, all[i - 1]) > 0);
  if (sorted.length < 3) return sorted;
  return [...halfHull(sorted), ...halfHull(sorted.reverse())];
}

export function triangulate(outline: Vec2[], holes: Vec2[][]): [Vec2, Vec2, Vec2][] {
  const corners = [outline, ...holes].flat();
  let start = 0;
  const holeStarts = [outline, ...holes].map((ring) => (start += ring.length)).slice(0, -1);
  const coordinates = corners.flatMap(({ x, y }) => [x, y]);
  const indices = earcut(coordinates, holeStarts);
  // Ear clipping leaves slivers, which make poor shards and blend colours badly.
  refine(indices, coordinates);
  const cornerAt = (at: number): Vec2 => ({ ...corners[indices[at]] });
  return Array.from({ length: indices.length / 3 }, (_, i) => [
    cornerAt(3 * i),
    cornerAt(3 * i + 1),
    cornerAt(3 * i + 2),
  ]);
}

/** Leaves out its last point, with which the other half begins. */
function halfHull(sorted: readonly Vec2[]): Vec2[] {
  const hull: Vec2[] = [];
  for (const point of sorted) {
    while (hull.length > 1 && turn(hull.at(-2)!, hull.at(-1)!, point) <= 0) hull.pop();
    hull.push(point);
  }
  return hull.slice(0, -1);
}
