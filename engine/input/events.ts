import type { AxisName, Control } from './controls';

/** What a slider, choice or switch holds. */
export type TuningValue = number | string | boolean;

/** An axis at its end, so that with its sign it fits 8 bits. */
export const AXIS_STEPS = 127;

/**
 * All that reaches a run from outside. Each tells of a change, and every number from a device is
 * whole: positions are game pixels, and an axis is in {@link AXIS_STEPS}.
 */
export type InputEvent =
  /** A gamepad's button names its pad, as in `'button:a@0'`. */
  | { type: 'down' | 'up'; control: Control }
  | { type: 'move'; x: number; y: number }
  /** The mouse has left the game. */
  | { type: 'leave' }
  /** The mouse's press is about to end because the game lost the focus, and so is no click. */
  | { type: 'blur' }
  | { type: 'wheel'; steps: number }
  /** A finger takes the lowest free number. The run derives the pointer and `mouse:1` from these. */
  | { type: 'touch' | 'drag'; finger: number; x: number; y: number }
  | { type: 'lift' | 'cancel'; finger: number }
  | { type: 'connect' | 'disconnect'; pad: number }
  | { type: 'axis'; pad: number; axis: AxisName; value: number }
  | { type: 'tune'; name: string; value: TuningValue | undefined }
  | { type: 'push'; name: string };
