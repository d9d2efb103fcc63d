import { pow } from './portable';

const TURN = 2 * Math.PI;

/** The value a fraction `t` of the way from `a` to `b`. The factor comes first, and is not clamped. */
export function lerp(t: number, a: number, b: number): number {
  return a + (b - a) * t;
}

/**
 * Moves from `a` towards `b` by a step of `dt` seconds, at a rate that covers fraction `p` in `t`
 * seconds. Call it in every tick, as in `x = lerpDt(0.9, 0.3, dt, x, goal)`.
 */
export function lerpDt(p: number, t: number, dt: number, a: number, b: number): number {
  return lerp(stepFactor(p, t, dt), a, b);
}

/** Like {@link lerp} for radians, turning the short way. `t` is clamped; the result is not wrapped. */
export function lerpAngle(t: number, a: number, b: number): number {
  return a + angleDelta(a, b) * clamp(t, 0, 1);
}

/** Like {@link lerpDt} for radians, turning the short way. */
export function lerpAngleDt(p: number, t: number, dt: number, a: number, b: number): number {
  return lerpAngle(stepFactor(p, t, dt), a, b);
}

/** Shrinks `value` by a step of `dt` seconds, at a rate that loses fraction `p` in `t` seconds. */
export function damping(p: number, t: number, dt: number, value: number): number {
  return lerpDt(p, t, dt, value, 0);
}

/** The shortest turn from one angle to another, in radians from -π to π. Positive is clockwise. */
export function angleDelta(from: number, to: number): number {
  return loop(to - from + Math.PI, TURN) - Math.PI;
}

/** Keeps `value` between `min` and `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** Carries `value` from the range `a0`–`a1` to the range `b0`–`b1`, without clamping. */
export function remap(value: number, a0: number, a1: number, b0: number, b1: number): number {
  return lerp((value - a0) / (a1 - a0), b0, b1);
}

/** Wraps `value` to at least 0 and less than `length`, negative values too. */
export function loop(value: number, length: number): number {
  const rest = value % length;
  return rest < 0 ? (rest + length) % length : rest + 0;
}

/** -1 for a negative value, 1 for a positive one, and 0 for 0. */
export function sign(value: number): number {
  return Math.sign(value) + 0;
}

/** The nearest multiple of `grid`. Halves go up. */
export function snap(value: number, grid: number): number {
  return Math.floor(value / grid + 0.5) * grid;
}

function stepFactor(p: number, t: number, dt: number): number {
  return t === 0 ? 1 : 1 - pow(1 - p, dt / t);
}
