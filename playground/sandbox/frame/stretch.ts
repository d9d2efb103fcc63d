import type { Tape } from '../../replay/tape';
import { KEPT_TICKS, type Stretch } from '../footage';

/** The input that a worker stops short of is sent again, so it gets no more than this much at once. */
const MAX_TICKS = 2 * KEPT_TICKS;

/** The next part of the way from one tick of a recording to another. */
export function stretchOf(tape: Tape, from: number, goal: number): Stretch {
  const to = Math.min(goal, from + MAX_TICKS);
  return { to, inputs: tape.between(from, to), hashAt: tape.length };
}
