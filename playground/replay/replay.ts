import { TICKS_PER_SECOND } from '../../engine/core/time';
import type { InputEvent } from '../../engine/input/events';
import type { TuningValues } from '../../engine/ui/panel';

/** A replay carries the hash of every tick that is a multiple of this. */
export const HASH_EVERY = 600;
export const MAX_REPLAY_TICKS = 3600 * TICKS_PER_SECOND;

/** A recorded run, as links, files and drafts hold it. With the project's files, it is the whole run. */
export interface Replay {
  seed: number;
  /** Where the controls stood at the start. Later moves are input. */
  tuning: TuningValues;
  /** The last tick, which is even. */
  ticks: number;
  /** As `encodeInput` writes it. */
  input: string;
  /** In order. The last tick has one too, unless the run broke on the way to it. */
  hashes: [tick: number, hash: string][];
  /** The tick that it opens on, paused. Without one it is a demonstration, and plays in a loop. */
  moment?: number;
}

/** What one tick starts with. Input comes once a frame, so the tick is odd. */
export type TimedInput = [tick: number, events: InputEvent[]];

/** A run matched its recording at one tick, or at the start, and no longer at the next with a hash. */
export interface Divergence {
  from: number;
  to: number;
}
