import { checkAtLeast, checkNumber, reject } from '../../core/check';
import { flatPoints, type Points } from '../points';
import type { Vec2 } from '../vector';

/** An upright rectangle, from its top left corner. */
export interface Bounds {
  /** Its left side, in pixels. */
  x: number;
  /** Its top, in pixels. */
  y: number;
  /** In pixels, at least 0. */
  width: number;
  /** In pixels, at least 0. */
  height: number;
}

/** A circle round its centre. A game object with a `radius` field is one. */
export interface Circle extends Vec2 {
  /** In pixels, at least 0. */
  radius: number;
}

/** The straight line between two points. */
export interface Segment {
  /** The x of its start, in pixels. */
  x1: number;
  /** The y of its start, in pixels. */
  y1: number;
  /** The x of its end, in pixels. */
  x2: number;
  /** The y of its end, in pixels. */
  y2: number;
}

/**
 * A point, a segment, a circle, a rectangle or a polygon, told apart by their fields. A polygon is a
 * list of at least three points, wound either way, and may be concave.
 */
export type GeometryShape = Vec2 | Segment | Circle | Bounds | Points;

/**
 * Any shape in one form, so that each test is written once. One corner is a point or a circle, two
 * are a segment, and more are a polygon.
 */
export interface Figure {
  corners: Vec2[];
  radius: number;
}

export function toFigure(call: string, name: string, shape: GeometryShape): Figure {
  if (Array.isArray(shape)) return { corners: toCorners(call, shape), radius: 0 };
  if (typeof shape !== 'object' || !shape) {
    reject(call, name, 'a point, segment, circle, rectangle or list of points', shape);
  }
  if ('x1' in shape) return { corners: toEnds(call, name, shape), radius: 0 };
  if ('radius' in shape && 'width' in shape) {
    throw new TypeError(
      `${call}: ${name} has both a radius and a width. Give it as { x, y, radius } or { x, y, width, height }`,
    );
  }
  if ('width' in shape) {
    const { x, y, width, height } = toBounds(call, name, shape);
    const [right, bottom] = [x + width, y + height];
    return { corners: pairUp([x, y, right, y, right, bottom, x, bottom]), radius: 0 };
  }
  // It would pass for a point, and give wrong answers without a word.
  const has = (key: string): boolean => key in shape;
  if (!has('radius') && !has('children') && (has('r') || has('w'))) {
    throw new TypeError(`${call}: ${name} must spell out its radius, or its width and height`);
  }
  const radius = 'radius' in shape ? shape.radius : 0;
  checkAtLeast(call, `${name}.radius`, radius, 0);
  return { corners: [toPoint(call, name, shape as Vec2)], radius };
}

export function toPoint(call: string, name: string, point: Vec2): Vec2 {
  if (typeof point !== 'object' || !point) reject(call, name, 'an object with x and y', point);
  const { x, y } = point;
  if (!Number.isFinite(x)) checkNumber(call, `${name}.x`, x);
  if (!Number.isFinite(y)) checkNumber(call, `${name}.y`, y);
  return { x, y };
}

export function toEnds(call: string, name: string, segment: Segment): [Vec2, Vec2] {
  if (typeof segment !== 'object' || !segment) reject(call, name, '{ x1, y1, x2, y2 }', segment);
  for (const key of ['x1', 'y1', 'x2', 'y2'] as const) {
    if (!Number.isFinite(segment[key])) checkNumber(call, `${name}.${key}`, segment[key]);
  }
  return [
    { x: segment.x1, y: segment.y1 },
    { x: segment.x2, y: segment.y2 },
  ];
}

export function toBounds(call: string, name: string, bounds: Bounds): Bounds {
  const { x, y } = toPoint(call, name, bounds);
  const { width, height } = bounds;
  checkAtLeast(call, `${name}.width`, width, 0);
  checkAtLeast(call, `${name}.height`, height, 0);
  return { x, y, width, height };
}

export function toCorners(call: string, points: Points, least = 3): Vec2[] {
  return pairUp(flatPoints(call, points, least));
}

/** Edge `i` runs from corner `i` to the next. A lone corner has one edge, of no length. */
export function edgeCount({ corners }: Figure): number {
  return corners.length === 2 ? 1 : corners.length;
}

export function nextCorner(corners: readonly Vec2[], index: number): Vec2 {
  return corners[(index + 1) % corners.length];
}

export function boundsOf({ corners, radius }: Figure): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of corners) {
    left = Math.min(left, x - radius);
    top = Math.min(top, y - radius);
    right = Math.max(right, x + radius);
    bottom = Math.max(bottom, y + radius);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function pairUp(flat: readonly number[]): Vec2[] {
  const points: Vec2[] = [];
  for (let i = 0; i < flat.length; i += 2) points.push({ x: flat[i], y: flat[i + 1] });
  return points;
}
