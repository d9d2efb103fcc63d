import { normalize, type Vec2 } from '../vector';
import { closestOnSegment, crossesRay, firstTouch, isOnSegment, squaredDistance } from './segments';
import { edgeCount, nextCorner, type Figure } from './shapes';

export function contains(figure: Figure, point: Vec2): boolean {
  const { corners, radius } = figure;
  if (corners.length === 1) return squaredDistance(corners[0], point) <= radius * radius;
  // A ray to the right crosses an odd number of edges from inside.
  let inside = false;
  for (let i = 0; i < edgeCount(figure); i++) {
    const a = corners[i];
    const b = nextCorner(corners, i);
    if (isOnSegment(a, b, point)) return true;
    if (crossesRay(a, b, point)) inside = !inside;
  }
  return inside && corners.length > 2;
}

export function closestPoint(figure: Figure, point: Vec2): Vec2 {
  const closest = closestOnEdges(figure, point);
  if (figure.radius === 0) return closest;
  const way = normalize(point.x - closest.x, point.y - closest.y);
  // From a circle's very centre, every way is as near.
  if (way.x === 0 && way.y === 0) way.x = 1;
  return { x: closest.x + way.x * figure.radius, y: closest.y + way.y * figure.radius };
}

export function signedDistance(figure: Figure, point: Vec2): number {
  const away = distanceToEdges(figure, point);
  if (figure.corners.length < 3) return away - figure.radius;
  return contains(figure, point) ? 0 - away : away;
}

export function gapBetween(a: Figure, b: Figure): number {
  if (overlaps(a, b)) return 0;
  // Where no edges cross, one end of the shortest line between two shapes is a corner.
  let least = Infinity;
  for (const corner of a.corners) least = Math.min(least, distanceToEdges(b, corner));
  for (const corner of b.corners) least = Math.min(least, distanceToEdges(a, corner));
  return Math.max(0, least - a.radius - b.radius);
}

export function overlaps(a: Figure, b: Figure): boolean {
  if (contains(a, b.corners[0]) || contains(b, a.corners[0])) return true;
  const reach = a.radius + b.radius;
  if (a.corners.length === 1) return distanceToEdges(b, a.corners[0]) <= reach;
  if (b.corners.length === 1) return distanceToEdges(a, b.corners[0]) <= reach;
  for (let i = 0; i < edgeCount(a); i++) {
    const end = nextCorner(a.corners, i);
    for (let j = 0; j < edgeCount(b); j++) {
      const touch = firstTouch(a.corners[i], end, b.corners[j], nextCorner(b.corners, j));
      if (touch !== undefined) return true;
    }
  }
  return false;
}

function distanceToEdges(figure: Figure, point: Vec2): number {
  return Math.sqrt(squaredDistance(closestOnEdges(figure, point), point));
}

/** Leaves the radius out, so of a circle it is the centre. */
function closestOnEdges(figure: Figure, point: Vec2): Vec2 {
  const { corners } = figure;
  let { x, y } = corners[0];
  let least = Infinity;
  for (let i = 0; i < edgeCount(figure); i++) {
    const candidate = closestOnSegment(corners[i], nextCorner(corners, i), point);
    const squared = squaredDistance(candidate, point);
    if (squared >= least) continue;
    least = squared;
    ({ x, y } = candidate);
  }
  return { x, y };
}
