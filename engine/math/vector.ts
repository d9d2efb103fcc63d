import { atan2, cos, sin } from './portable';

/** A point or a vector, in pixels. Every game object is one. */
export interface Vec2 {
  /** Pixels to the right. */
  x: number;
  /** Pixels down. */
  y: number;
}

/** The length of a vector, in the unit of its parts. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The distance between two points, in pixels. */
export function distance(x1: number, y1: number, x2: number, y2: number): number {
  return length(x2 - x1, y2 - y1);
}

/** The direction of a vector in radians from -π to π: 0 is right and π/2 is down. */
export function angle(x: number, y: number): number {
  return atan2(y, x);
}

/** The direction from the first point to the second, in radians from -π to π. */
export function angleToPoint(x1: number, y1: number, x2: number, y2: number): number {
  return atan2(y2 - y1, x2 - x1);
}

/** The vector of length 1 at an angle in radians: 0 is right and π/2 is down. */
export function direction(radians: number): Vec2 {
  return { x: cos(radians), y: sin(radians) };
}

/** The vector scaled to length 1. Zero stays zero. */
export function normalize(x: number, y: number): Vec2 {
  const size = length(x, y);
  return size === 0 ? { x: 0, y: 0 } : { x: x / size, y: y / size };
}

/** The vector turned clockwise on screen by an angle in radians. */
export function rotate(x: number, y: number, radians: number): Vec2 {
  const c = cos(radians);
  const s = sin(radians);
  return { x: x * c - y * s, y: x * s + y * c };
}

/** The vector, shortened if it is longer than `max`. */
export function limit(x: number, y: number, max: number): Vec2 {
  const size = length(x, y);
  return size > max ? { x: (x / size) * max, y: (y / size) * max } : { x, y };
}

/** The heading, in radians, after bouncing off a surface with this normal, of any length. */
export function reflect(radians: number, normalX: number, normalY: number): number {
  const heading = direction(radians);
  const normal = normalize(normalX, normalY);
  const along = 2 * (heading.x * normal.x + heading.y * normal.y);
  return angle(heading.x - along * normal.x, heading.y - along * normal.y);
}
