import earcut from 'earcut';
import { checkAtLeast, checkPositive, reject } from '../core/check';
import { flatPoints, type Points } from '../math/points';
import { distance, type Vec2 } from '../math/vector';
import { Figure, side } from './figure';
import type { Material } from './fixtures';

/**
 * A collider's shape, in pixels round its parent's position. A capsule stands upright, and its
 * length is between the centres of its caps. A polygon may be concave. A chain is a thin wall,
 * solid from both sides, that closes into a loop unless `loop` is false.
 */
export type ColliderShape =
  | {
      /** The radius. */
      circle: number;
    }
  | {
      /** Its size, round its centre. */
      box: readonly [width: number, height: number];
    }
  | {
      /** It is `length + 2 * radius` tall. */
      capsule: readonly [length: number, radius: number];
    }
  | {
      /** An outline that does not cross itself, wound either way. */
      polygon: Points;
    }
  | {
      /** The wall's corners, wound either way. */
      chain: Points;
      /** Whether the last point joins the first. @defaultValue true */
      loop?: boolean;
    };

/** A part of a shape that Box2D has a fixture for. `weight` scales its density. */
export type Piece = { weight: number } & (
  | { kind: 'circle'; x: number; y: number; radius: number }
  | { kind: 'convex'; points: number[] }
  | { kind: 'chain'; points: number[]; loop: boolean }
);

/** Box2D merges points a third of a pixel apart, and makes a metre-wide box of what is left. */
export const MIN_SIZE = 0.5;
const MAX_CONVEX_POINTS = 8;
const KINDS = ['circle', 'box', 'capsule', 'polygon', 'chain'];

/** Checks a script's shape, and gives its figure round the origin. */
export function toFigure(call: string, shape: ColliderShape): Figure {
  if (typeof shape === 'object' && shape !== null) {
    const kind = KINDS.find((name) => name in shape);
    const stray = kind && Object.keys(shape).find((key) => key !== kind && key !== 'loop');
    if (stray)
      throw new TypeError(`${call}: '${stray}' is no part of this shape. Options come after it`);
    if ('circle' in shape) {
      checkPositive(call, 'the radius', shape.circle);
      return new Figure('circle', [0, 0], shape.circle);
    }
    if ('box' in shape) {
      const [width, height] = pair(call, 'box', shape.box, ['width', 'height']);
      return new Figure('polygon', corners(width, height));
    }
    if ('capsule' in shape) {
      const [length, radius] = pair(call, 'capsule', shape.capsule, ['length', 'radius']);
      if (length < MIN_SIZE) return new Figure('circle', [0, 0], radius);
      return new Figure('capsule', [0, -length / 2, 0, length / 2], radius);
    }
    if ('polygon' in shape) return new Figure('polygon', outline(call, shape.polygon, true));
    if ('chain' in shape) {
      const { loop = true } = shape;
      return new Figure('chain', outline(call, shape.chain, loop), 0, loop);
    }
  }
  const forms = '{ circle }, { box }, { capsule }, { polygon } or { chain }';
  return reject(call, 'shape', forms, shape);
}

/** Breaks a figure from {@link toFigure} into pieces, with their points put through `place`. */
export function toPieces(
  call: string,
  { kind, points, radius, closed }: Figure,
  place: (points: number[]) => number[],
): Piece[] {
  const convex = (part: number[]): Piece => ({ kind: 'convex', points: place(part), weight: 1 });
  const circle = (center: number[], weight: number): Piece => {
    const [x, y] = place(center);
    return { kind: 'circle', x, y, radius, weight };
  };
  switch (kind) {
    case 'circle':
      return [circle(points, 1)];
    case 'capsule':
      // Half of each cap lies inside the box, so at half weight the mass comes out right.
      return [
        convex(corners(radius * 2, points[3] * 2)),
        circle(points.slice(0, 2), 0.5),
        circle(points.slice(2), 0.5),
      ];
    case 'polygon':
      return convexParts(call, points).map(convex);
    case 'chain':
      // Box2D's chains are solid on one side only, so there is one for each side.
      return [points, reversed(points)].map((side) => ({
        kind: 'chain',
        points: place(side),
        loop: closed,
        weight: 0,
      }));
  }
}

/** The area that counts towards mass, in square pixels. */
export function weightedArea(piece: Piece): number {
  const size = piece.kind === 'circle' ? Math.PI * piece.radius * piece.radius : area(piece.points);
  return size * piece.weight;
}

/** The centre of mass of some shapes, or the origin if they weigh nothing. */
export function centroid(shapes: readonly { pieces: Piece[]; material: Material }[]): Vec2 {
  const sum = { x: 0, y: 0, mass: 0 };
  const add = (x: number, y: number, mass: number): void => {
    sum.x += x * mass;
    sum.y += y * mass;
    sum.mass += mass;
  };
  for (const { pieces, material } of shapes) {
    for (const piece of pieces) {
      if (piece.kind === 'circle') add(piece.x, piece.y, weightedArea(piece) * material.density);
      if (piece.kind !== 'convex') continue;
      for (const t of triangles(piece.points)) {
        add((t[0] + t[2] + t[4]) / 3, (t[1] + t[3] + t[5]) / 3, area(t) * material.density);
      }
    }
  }
  return sum.mass > 0 ? { x: sum.x / sum.mass, y: sum.y / sum.mass } : { x: 0, y: 0 };
}

function pair(
  call: string,
  kind: string,
  sizes: readonly number[],
  names: string[],
): readonly number[] {
  if (!Array.isArray(sizes)) reject(call, kind, `[${names.join(', ')}]`, sizes);
  names.forEach((name, i) =>
    checkAtLeast(call, `the ${kind}'s ${name}`, sizes[i], name === 'length' ? 0 : MIN_SIZE),
  );
  return sizes;
}

export function corners(width: number, height: number): number[] {
  return [-1, -1, 1, -1, 1, 1, -1, 1].map((side, i) => (side * (i % 2 ? height : width)) / 2);
}

/** The points, less any that repeat the one before, as a closed list's last point often does. */
function outline(call: string, points: Points, closed: boolean): number[] {
  const least = closed ? 3 : 2;
  const flat = flatPoints(call, points, least);
  const kept = flat.slice(0, 2);
  const nearLast = (x: number, y: number): boolean =>
    distance(kept[kept.length - 2], kept[kept.length - 1], x, y) < MIN_SIZE;
  for (let at = 2; at < flat.length; at += 2) {
    if (!nearLast(flat[at], flat[at + 1])) kept.push(flat[at], flat[at + 1]);
  }
  if (closed && nearLast(kept[0], kept[1])) kept.length -= 2;
  if (kept.length < least * 2)
    throw new Error(`${call}: the shape's points are too close together`);
  return kept;
}

function convexParts(call: string, points: number[]): number[][] {
  if (crossesItself(points)) throw new Error(`${call}: the polygon's outline crosses itself`);
  const whole = points.length <= MAX_CONVEX_POINTS * 2 && isConvex(points);
  const parts = (whole ? [points] : triangles(points)).filter(isSolid);
  if (parts.length === 0) throw new Error(`${call}: the polygon has no area`);
  return parts;
}

/** Edges that only touch, as a keyhole's do, are no crossing. */
function crossesItself(points: number[]): boolean {
  const lines = edges(points).map(([dx, dy], i) => {
    const [x, y] = points.slice(i * 2, i * 2 + 2);
    return [x, y, x + dx, y + dy] as const;
  });
  const straddles = (
    [x1, y1, x2, y2]: (typeof lines)[number],
    line: (typeof lines)[number],
  ): boolean => side(x1, y1, ...line) * side(x2, y2, ...line) < -1e-6;
  return lines.some((a, i) =>
    lines.some((b, j) => j > i + 1 && straddles(a, b) && straddles(b, a)),
  );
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
