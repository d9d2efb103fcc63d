export { Camera, type AttachOptions, type CameraOptions } from './camera';
export type { FollowOptions } from './follow';
export type { HandheldOptions, RandomShakeOptions, Shake, ShakeAmounts } from './shake';
export { Spring, type SpringOptions, type SpringTuning } from './spring';
