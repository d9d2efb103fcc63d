export { ease, type EaseFamily, type EaseForm, type EaseName, type Easing } from './ease';
export type { Points } from './points';
export { Random } from './random';
export {
  angleDelta,
  clamp,
  damping,
  lerp,
  lerpAngle,
  lerpAngleDt,
  lerpDt,
  loop,
  remap,
  sign,
  snap,
} from './scalar';
export {
  angle,
  angleToPoint,
  direction,
  distance,
  length,
  limit,
  normalize,
  reflect,
  rotate,
  type Vec2,
} from './vector';
export type { SegmentHit } from './geometry/crossings';
export type { DistanceField } from './geometry/distance-field';
export { geometry, type Geometry, type Placement, type PoissonOptions } from './geometry/geometry';
export type { Bounds, Circle, GeometryShape, Segment } from './geometry/shapes';
