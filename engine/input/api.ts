export type { CaptureCallback, CaptureOptions } from './capture';
export type { Cursor } from './claims';
export type {
  AxisName,
  ButtonName,
  Control,
  DeviceType,
  GamepadControl,
  KeyName,
} from './controls';
export type { GamepadState } from './gamepad';
export type { ActionOrControl, Input, KeyRepeatOptions } from './input';
export type { TouchPoint } from './touch';
