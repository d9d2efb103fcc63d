import { TICKS_PER_FRAME } from '../../../engine/core/time';
import { frameAt } from '../../replay/frame-at';
import { Tape } from '../../replay/tape';
import type { Origin, RunSpec, Source } from '../protocol';

/** A run's recording, and its place in it. */
export interface Position {
  tape: Tape;
  source: Source;
  tick: number;
}

/** Where a new run begins. `before` is the run that it may carry on from. Throws if a replay is damaged. */
export function openingOf(
  { seed, tuning }: RunSpec,
  origin: Origin,
  before: (Position & { spec: RunSpec }) | undefined,
): Position {
  if (origin.type === 'replay') {
    const { replay, checked, tick } = origin;
    const tape = Tape.from(replay);
    const pinned = tape.overruledBy(tuning);
    return {
      tape: checked && pinned.length === 0 ? tape : tape.rewritten(tape.seed, pinned, tuning),
      source: replay.moment === undefined ? 'demo' : 'shared',
      tick: frameAt(tick, tape.length),
    };
  }
  if (origin.type === 'past' && before) {
    // A replay has a seed of its own, which holds until the reader changes the project's.
    const ownSeed = seed === before.spec.seed ? before.tape.seed : seed;
    return { ...before, tape: before.tape.rewritten(ownSeed, origin.pinned, tuning) };
  }
  const tape = new Tape(seed, tuning);
  tape.length = origin.type === 'fresh' ? origin.ticks : TICKS_PER_FRAME;
  return { tape, source: 'own', tick: tape.length };
}
