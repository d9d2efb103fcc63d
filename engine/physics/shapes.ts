import earcut from 'earcut';
import { checkAtLeast, checkPositive, reject } from '../core/check';
import { flatPoints, type Points } from '../math/points';
import { distance } from '../math/vector';

/**
 * A collider's shape, in pixels round its parent's position. A capsule stands upright, and its
 * length is between the centres of its caps. A polygon may be concave. A chain is a thin wall,
 * solid from both sides, that closes into a loop unless `loop` is false.
 */
export type ColliderShape =
  | { circle: number }
  | { box: readonly [width: number, height: number] }
  | { capsule: readonly [length: number, radius: number] }
  | { polygon: Points }
  | { chain: Points; loop?: boolean };

/** A part of a shape that Box2D has a fixture for. `weight` scales its density. */
export type Piece = { weight: number } & (
  | { kind: 'circle'; x: number; y: number; radius: number }
  | { kind: 'convex'; points: number[] }
  | { kind: 'chain'; points: number[]; loop: boolean }
);

/** Box2D merges points a third of a pixel apart, and makes a metre-wide box of what is left. */
const MIN_SIZE = 0.5;
const MAX_CONVEX_POINTS = 8;
const KINDS = ['circle', 'box', 'capsule', 'polygon', 'chain'];
const CALL = 'Collider';

/** Checks a shape, and breaks it into pieces. */
export function toPieces(shape: ColliderShape, x: number, y: number): Piece[] {
  const moved = (points: number[]): number[] => points.map((value, i) => value + (i % 2 ? y : x));
  const convex = (points: number[]): Piece => ({
    kind: 'convex',
    points: moved(points),
    weight: 1,
  });

  if (typeof shape === 'object' && shape !== null) {
    const kind = KINDS.find((name) => name in shape);
    const stray = kind && Object.keys(shape).find((key) => key !== kind && key !== 'loop');
    if (stray)
      throw new TypeError(`${CALL}: '${stray}' is no part of this shape. Options come after it`);
    if ('circle' in shape) {
      checkPositive(CALL, 'the radius', shape.circle);
      return [{ kind: 'circle', x, y, radius: shape.circle, weight: 1 }];
    }
    if ('box' in shape) {
      const [width, height] = pair('box', shape.box, ['width', 'height']);
      return [convex(corners(width, height))];
    }
    if ('capsule' in shape) {
      const [length, radius] = pair('capsule', shape.capsule, ['length', 'radius']);
      // Half of each cap lies inside the box, so at half weight the mass comes out right.
      const cap = (dy: number): Piece => ({ kind: 'circle', x, y: y + dy, radius, weight: 0.5 });
      return [convex(corners(radius * 2, length)), cap(-length / 2), cap(length / 2)];
    }
    if ('polygon' in shape) return convexParts(outline(shape.polygon, true)).map(convex);
    if ('chain' in shape) {
      const { loop = true } = shape;
      const points = moved(outline(shape.chain, loop));
      // Box2D's chains are solid on one side only, so there is one for each side.
      return [points, reversed(points)].map((side) => ({
        kind: 'chain',
        points: side,
        loop,
        weight: 0,
      }));
    }
  }
  const forms = '{ circle }, { box }, { capsule }, { polygon } or { chain }';
  return reject(CALL, 'shape', forms, shape);
}

/** The area that counts towards mass, in square pixels. */
export function weightedArea(piece: Piece): number {
  const size = piece.kind === 'circle' ? Math.PI * piece.radius * piece.radius : area(piece.points);
  return size * piece.weight;
}

function pair(kind: string, sizes: readonly number[], names: string[]): readonly number[] {
  if (!Array.isArray(sizes)) reject(CALL, kind, `[${names.join(', ')}]`, sizes);
  names.forEach((name, i) => checkAtLeast(CALL, `the ${kind}'s ${name}`, sizes[i], MIN_SIZE));
  return sizes;
}

function corners(width: number, height: number): number[] {
  return [-1, -1, 1, -1, 1, 1, -1, 1].map((side, i) => (side * (i % 2 ? height : width)) / 2);
}

/** The points, less any that repeat the one before, as a closed list's last point often does. */
function outline(points: Points, closed: boolean): number[] {
  const least = closed ? 3 : 2;
  const flat = flatPoints(CALL, points, least);
  const kept = flat.slice(0, 2);
  const nearLast = (x: number, y: number): boolean =>
    distance(kept[kept.length - 2], kept[kept.length - 1], x, y) < MIN_SIZE;
  for (let at = 2; at < flat.length; at += 2) {
    if (!nearLast(flat[at], flat[at + 1])) kept.push(flat[at], flat[at + 1]);
  }
  if (closed && nearLast(kept[0], kept[1])) kept.length -= 2;
  if (kept.length < least * 2)
    throw new Error(`${CALL}: the shape's points are too close together`);
  return kept;
}

function convexParts(points: number[]): number[][] {
  const whole = points.length <= MAX_CONVEX_POINTS * 2 && isConvex(points);
  const parts = (whole ? [points] : triangles(points)).filter(isSolid);
  if (parts.length === 0) throw new Error(`${CALL}: the polygon has no area`);
  return parts;
}

function triangles(points: number[]): number[][] {
  const flat = earcut(points).flatMap((index) => [points[index * 2], points[index * 2 + 1]]);
  return Array.from({ length: flat.length / 6 }, (_, i) => flat.slice(i * 6, i * 6 + 6));
}

function isSolid(points: number[]): boolean {
  const edgesLong = edges(points).every(([dx, dy]) => distance(0, 0, dx, dy) >= MIN_SIZE / 2);
  return edgesLong && area(points) >= (MIN_SIZE * MIN_SIZE) / 2;
}

function isConvex(points: number[]): boolean {
  const turns = edges(points).map(([dx, dy], i, all) => {
    const [nextX, nextY] = all[(i + 1) % all.length];
    return dx * nextY - dy * nextX;
  });
  return turns.every((turn) => turn >= 0) || turns.every((turn) => turn <= 0);
}

function area(points: number[]): number {
  const twice = edges(points).reduce(
    (sum, [dx, dy], i) => sum + points[i * 2] * dy - points[i * 2 + 1] * dx,
    0,
  );
  return Math.abs(twice) / 2;
}

function edges(points: number[]): [dx: number, dy: number][] {
  return Array.from({ length: points.length / 2 }, (_, i) => {
    const next = (i * 2 + 2) % points.length;
    return [points[next] - points[i * 2], points[next + 1] - points[i * 2 + 1]];
  });
}

function reversed(points: number[]): number[] {
  return points.map((_, i) => points[points.length - 2 - i + 2 * (i % 2)]);
}
