import { TICKS_PER_FRAME } from '../../engine/core/time';

/** The drawn tick that a seek lands on, in a run that can go as far as `last`. Tick 0 has no picture. */
export function frameAt(tick: number, last: number): number {
  const even = Math.floor(Math.min(tick, last) / TICKS_PER_FRAME) * TICKS_PER_FRAME;
  return even >= TICKS_PER_FRAME ? even : TICKS_PER_FRAME;
}
