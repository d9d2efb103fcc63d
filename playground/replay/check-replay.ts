import * as z from 'zod/mini';
import { ProjectError } from '../project/project';
import { settingsShape } from '../project/settings';
import { damagedReplay, decodeInput } from './input-codec';
import { HASH_EVERY, MAX_REPLAY_TICKS, type Replay } from './replay';

/** What every form of a replay holds beside its input and hashes. */
export const replayShape = {
  seed: settingsShape.seed,
  tuning: settingsShape.tuning,
  ticks: z.int().check(z.gte(0)),
  moment: z.optional(z.int().check(z.gte(0))),
};

const replaySchema = z.object({
  ...replayShape,
  input: z.string(),
  hashes: z.array(z.tuple([z.int(), z.string()])),
});

/** Throws a `ProjectError` that names the cause, unless this is a replay that can be played. */
export function checkReplay(value: unknown): asserts value is Replay {
  const { data: replay } = replaySchema.safeParse(value);
  if (!replay) throw damagedReplay();
  const { ticks, moment = 0, hashes, input } = replay;
  if (ticks > MAX_REPLAY_TICKS) {
    throw new ProjectError(
      `The replay is too long: the limit is an hour, ${MAX_REPLAY_TICKS} ticks.`,
    );
  }
  if (ticks % 2 !== 0) throw damagedReplay(`its last tick, ${ticks}, is not even`);
  if (moment > ticks) throw damagedReplay(`its moment is after its last tick, ${ticks}`);
  hashes.forEach(([tick, hash], index) => {
    const isDue = tick === ticks || (tick < ticks && tick % HASH_EVERY === 0);
    if (!isDue || tick <= (hashes[index - 1]?.[0] ?? 0)) {
      throw damagedReplay(`hashes go on every ${HASH_EVERY}th tick and the last, not on ${tick}`);
    }
    if (!/^[\da-f]{16}$/.test(hash)) {
      throw damagedReplay(`the hash of tick ${tick} is not 16 hexadecimal digits in lower case`);
    }
  });
  decodeInput(input, ticks);
}
