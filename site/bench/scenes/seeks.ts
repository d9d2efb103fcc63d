import { setTimeout as wait } from 'node:timers/promises';
import { TICKS_PER_FRAME, TICKS_PER_SECOND } from '../../../engine/core/time';
import { Random } from '../../../engine/math/random';
import { KEPT_TICKS } from '../../../playground/sandbox/footage';
import type { Timing } from '../measure';
import { openReplay, type Seek } from '../player';
import type { Contender, Scene } from '../scene';
import { LATE_GAME, NEW_GAME, ORBLIKE, record, TRAILS, type Play } from './recordings';

const SECOND = TICKS_PER_SECOND;
const MINUTE = 60 * SECOND;
/** The length of a recording of which only the last ten seconds are used. */
const SHORT = 20 * SECOND;
/** Long enough for the player to start a simulation towards the playhead. */
const LINGER_MS = 400;

function overAMinute(play: Play): Contender {
  const outOfReach = KEPT_TICKS + SECOND;
  return async (page, root) => {
    const seek = await openReplay(
      page,
      root,
      ...(await record(root, play, MINUTE + 2 * outOfReach)),
    );
    return async () => {
      const timing = await seek(MINUTE);
      // Otherwise the next sample would find that frame kept.
      await seek(MINUTE + outOfReach);
      return timing;
    };
  };
}

function amongKeptFrames(
  sample: (seek: Seek, anyKept: () => number) => Promise<Timing>,
): Scene['contenders'] {
  const contender =
    (play: Play): Contender =>
    async (page, root) => {
      const seek = await openReplay(page, root, ...(await record(root, play, SHORT)));
      const random = new Random(1);
      const anyKept = (): number =>
        SHORT - TICKS_PER_FRAME * random.int(1, KEPT_TICKS / TICKS_PER_FRAME - 1);
      return () => sample(seek, anyKept);
    };
  return {
    'mini-looper': contender(LATE_GAME),
    orblike: contender(ORBLIKE),
    trails: contender(TRAILS),
  };
}

/** Back to the one-minute mark, which takes a new worker and 7,200 ticks. */
export const looperSeek: Scene = {
  rounds: 5,
  gameMs: 60_000,
  contenders: { 'new-game': overAMinute(NEW_GAME), 'late-game': overAMinute(LATE_GAME) },
};

/** One frame back, from anywhere in the last ten seconds. */
export const stepBack: Scene = {
  rounds: 15,
  apart: true,
  contenders: amongKeptFrames(async (seek, anyKept) => {
    const from = anyKept();
    await seek(from);
    return seek(from - TICKS_PER_FRAME);
  }),
};

/** From one place in the last ten seconds to another, after a rest that starts a simulation. */
export const scrub: Scene = {
  rounds: 15,
  apart: true,
  contenders: amongKeptFrames(async (seek, anyKept) => {
    await seek(anyKept());
    await wait(LINGER_MS);
    return seek(anyKept());
  }),
};
