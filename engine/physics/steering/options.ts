import type { Vec2 } from '../../math/vector';

/** The options that every steering behaviour has. */
export interface SteeringOptions {
  /** Multiplies the force, to set its say among others: 0.5 is a nudge, 3 overrules. @defaultValue 1 */
  weight?: number;
  /** Seconds to make up two thirds of the change in velocity: 0.05 is sharp, 1 drifts. @defaultValue 0.2 */
  responseTime?: number;
  /** A cap in pixels a second squared, before `weight`. A low one makes wide turns. @defaultValue `Infinity` */
  maxAcceleration?: number;
}

/** Options of {@link Steering.wander}, which heads for a point that drifts round a circle ahead. */
export interface WanderOptions extends SteeringOptions {
  /** Pixels ahead to the circle's centre. @defaultValue 50 */
  distance?: number;
  /** The circle's radius in pixels. The larger against `distance`, the sharper the turns. @defaultValue 50 */
  radius?: number;
  /** The fastest that the point drifts, in radians a second. @defaultValue 20 */
  jitter?: number;
}

/** Options of {@link Steering.followPath}. */
export interface FollowPathOptions extends SteeringOptions {
  /** How near counts as reaching a point, in pixels. Too small, and a fast body orbits. @defaultValue 15 */
  seekDistance?: number;
  /** Whether the first point follows the last. @defaultValue false */
  loop?: boolean;
}

/** Options of {@link Steering.wallAvoidance}. */
export interface WallAvoidanceOptions extends SteeringOptions {
  /** How far ahead it feels, in pixels from its position. @defaultValue 40 */
  lookAhead?: number;
}

/** The force from {@link Steering.followPath}, with its progress. */
export interface PathForce extends Vec2 {
  /** The point that it is heading for. Keep it, and pass it to the next call. */
  index: number;
  /** Whether it is at the last point, where it stops. Never true on a loop. */
  done: boolean;
}

export const OPTIONS = ['weight', 'responseTime', 'maxAcceleration'];
export const WANDER_OPTIONS = [...OPTIONS, 'distance', 'radius', 'jitter'];
export const PATH_OPTIONS = [...OPTIONS, 'seekDistance', 'loop'];
export const WALL_OPTIONS = [...OPTIONS, 'lookAhead'];
