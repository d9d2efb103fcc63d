import type { Control } from './controls';

/** What a slider, choice or switch holds. */
export type TuningValue = number | string | boolean;

/** All that reaches a run from outside. Positions are whole game pixels. */
export type InputEvent =
  | { type: 'down' | 'up'; control: Control }
  | { type: 'move'; x: number; y: number }
  | { type: 'wheel'; steps: number }
  | { type: 'tune'; name: string; value: TuningValue }
  | { type: 'push'; name: string };
