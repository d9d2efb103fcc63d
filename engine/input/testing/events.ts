import { an } from '../../api';
import type { AxisName, Control } from '../controls';

export const down = (control: Control) => ({ type: 'down', control });
export const up = (control: Control) => ({ type: 'up', control });
export const tap = (control: Control) => [down(control), up(control)];
export const move = (x: number, y: number) => ({ type: 'move', x, y });
export const touch = (finger: number, x: number, y: number) => ({ type: 'touch', finger, x, y });
export const drag = (finger: number, x: number, y: number) => ({ type: 'drag', finger, x, y });
export const lift = (finger: number) => ({ type: 'lift', finger });
export const tilt = (axis: AxisName, value: number, pad = 0) => ({
  type: 'axis',
  pad,
  axis,
  value,
});

export const statesOf = (action: string) =>
  (['pressed', 'down', 'released'] as const).filter((state) => an.input[state](action)).join(' ');
