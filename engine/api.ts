// What scripts use. Inside a run, every value and type exported here is global.
export type { Action } from './core/actions';
export { an } from './core/current';
export type { Engine } from './core/engine';
export {
  GameObject,
  type ActionArguments,
  type ObjectArguments,
  type ObjectInit,
} from './core/game-object';
export type { ObjectClass, Selected, Selector } from './core/selector';
export {
  Timer,
  type CooldownOptions,
  type Delay,
  type EaseOptions,
  type EndOptions,
  type Named,
  type RepeatOptions,
} from './core/timer';

export { ease, type EaseFamily, type EaseForm, type EaseName, type Easing } from './math/ease';
export type { Points } from './math/points';
export { Random } from './math/random';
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
} from './math/scalar';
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
} from './math/vector';

export {
  color,
  colors,
  darken,
  hsl,
  invert,
  lighten,
  mix,
  rgba,
  toHsl,
  toRgba,
  withAlpha,
  type Color,
  type Hsl,
  type Rgba,
} from './graphics/color';
export { pixelFont, type Font } from './graphics/font/font';
export type { Screen } from './graphics/frame';
export type { BlendMode, Layer, LineOptions, TextOptions } from './graphics/layer';

export type { BodyType } from './physics/body';
export { Collider, type ColliderOptions } from './physics/collider';
export type { CollisionEvent, ContactEvent, Physics } from './physics/physics';
export type { ColliderShape } from './physics/shapes';

export type { Control, KeyName } from './input/controls';
export type { ActionOrControl, Input } from './input/input';

export { readout, tune, type Tuned, type TuneSpec } from './ui/tune';
