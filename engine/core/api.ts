export type { Action } from './actions';
export { an } from './current';
export type { Engine } from './engine';
export {
  GameObject,
  type ActionArguments,
  type ObjectArguments,
  type ObjectInit,
} from './game-object';
export type { ObjectClass, Selected, Selector } from './selector';
export {
  Timer,
  type CooldownOptions,
  type Delay,
  type EaseOptions,
  type EndOptions,
  type Named,
  type RepeatOptions,
} from './timer';
export type { HitStopOptions, SlowOptions } from './time-scale';
