import { normalize, type Vec2 } from '../vector';
import { circleTouches, firstTouch, pointAlong, squaredDistance, turn } from './segments';
import { edgeCount, nextCorner, type Figure } from './shapes';

/** Crossings closer than a millionth of a pixel are one, found from both edges of a corner. */
const SAME_POINT_SQUARED = 1e-12;

/** Where a segment first meets a shape's outline. */
export interface SegmentHit extends Vec2 {
  /** The x of the outline's normal there, which has length 1 and faces the segment's start. */
  normalX: number;
  /** The y of that normal. */
  normalY: number;
  /** How far along the segment it is, from 0 at the start to 1 at the end. */
  fraction: number;
}

export function raycast(start: Vec2, end: Vec2, figure: Figure): SegmentHit | undefined {
  const { corners, radius } = figure;
  let fraction = Infinity;
  let normal = { x: 0, y: 0 };
  if (radius > 0) {
    fraction = circleTouches(start, end, corners[0], radius)[0] ?? Infinity;
    const { x, y } = pointAlong(start, end, fraction);
    normal = { x: x - corners[0].x, y: y - corners[0].y };
  } else {
    for (let i = 0; i < edgeCount(figure); i++) {
      const [a, b] = [corners[i], nextCorner(corners, i)];
      const touch = firstTouch(start, end, a, b);
      if (touch === undefined || touch >= fraction) continue;
      fraction = touch;
      const endOn = turn(a, b, start) === turn(a, b, end);
      normal = endOn ? { x: start.x - end.x, y: start.y - end.y } : { x: b.y - a.y, y: a.x - b.x };
    }
  }
  if (fraction === Infinity) return undefined;
  const facing = normal.x * (end.x - start.x) + normal.y * (end.y - start.y) > 0 ? -1 : 1;
  const { x, y } = normalize(normal.x * facing, normal.y * facing);
  return { ...pointAlong(start, end, fraction), normalX: x + 0, normalY: y + 0, fraction };
}

export function intersections(a: Figure, b: Figure): Vec2[] {
  if (a.radius > 0) return b.radius > 0 ? circleCrossings(a, b) : intersections(b, a);
  const found: Vec2[] = [];
  for (let i = 0; i < edgeCount(a); i++) {
    const [start, end] = [a.corners[i], nextCorner(a.corners, i)];
    for (const fraction of touchesAlong(start, end, b)) {
      const point = pointAlong(start, end, fraction);
      const isNew = found.every((other) => squaredDistance(other, point) > SAME_POINT_SQUARED);
      if (isNew) found.push(point);
    }
  }
  return found;
}

function touchesAlong(start: Vec2, end: Vec2, figure: Figure): number[] {
  const { corners, radius } = figure;
  if (radius > 0) return circleTouches(start, end, corners[0], radius);
  const fractions: number[] = [];
  for (let i = 0; i < edgeCount(figure); i++) {
    const [a, b] = [corners[i], nextCorner(corners, i)];
    const first = firstTouch(start, end, a, b);
    if (first === undefined) continue;
    fractions.push(first);
    // Edges that run together give both ends of the stretch that they share.
    if (turn(a, b, start) === turn(a, b, end)) {
      fractions.push(1 - (firstTouch(end, start, a, b) ?? 1 - first));
    }
  }
  return fractions.sort((first, second) => first - second);
}

function circleCrossings(a: Figure, b: Figure): Vec2[] {
  const [from, to] = [a.corners[0], b.corners[0]];
  const squared = squaredDistance(from, to);
  if (squared === 0) return [];
  // Both are measured in lengths of the line between the centres.
  const along = (squared + a.radius * a.radius - b.radius * b.radius) / (2 * squared);
  const acrossSquared = (a.radius * a.radius) / squared - along * along;
  const middle = pointAlong(from, to, along);
  if (Math.abs(acrossSquared) * squared <= SAME_POINT_SQUARED) return [middle];
  if (acrossSquared < 0) return [];
  const across = Math.sqrt(acrossSquared);
  return [across, -across].map((side) => ({
    x: middle.x + side * (to.y - from.y),
    y: middle.y - side * (to.x - from.x),
  }));
}
