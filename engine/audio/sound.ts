import { checkAtLeast, checkOptions, checkWhole, reject } from '../core/check';
import { internal } from '../core/internal';
import { MAX_VOICES } from './mix';
import { MAX_RECIPE_LENGTH, type Recipe } from './recipe';
import type { Arrangement, Score, SongNote } from './score';

/**
 * A number, or a `[min, max]` range from which each play picks one. The pick follows the seed, and
 * takes nothing from `an.random`.
 */
export type Varied = number | readonly [min: number, max: number];

/** What holds for every play of a sound. */
export interface SoundOptions {
  /** Multiplies the volume of every play. @defaultValue `1` */
  volume?: Varied;
  /** Multiplies the pitch of every play. `[0.95, 1.05]` keeps repeats from grating. @defaultValue `1` */
  pitch?: Varied;
  /** How many plays of it may overlap before the oldest stops. Loops do not count. @defaultValue `8` */
  maxVoices?: number;
  /** Seconds into the sound that a loop goes back to, so an introduction plays once. @defaultValue `0` */
  loopStart?: number;
}

/** Something to play, made by {@link Audio.sound}. It can play many times at once. */
export class Sound {
  /** Its length in seconds, at a pitch of 1. */
  readonly duration: number;
  /** @internal */
  readonly [internal]: Required<SoundOptions> & {
    recipe: string;
    /** The same for two that were made alike, as one that a script makes for each play is. */
    identity: string;
  };

  /** @internal */
  constructor(call: string, recipe: Recipe, duration: number, options: SoundOptions) {
    checkOptions(call, options, ['volume', 'pitch', 'maxVoices', 'loopStart']);
    const { volume = 1, pitch = 1, maxVoices = 8, loopStart = 0 } = options;
    checkVaried(call, 'volume', volume);
    checkVaried(call, 'pitch', pitch);
    checkWhole(call, 'maxVoices', maxVoices, 1, MAX_VOICES);
    checkAtLeast(call, 'loopStart', loopStart, 0);
    if (loopStart >= duration) {
      reject(call, 'loopStart', `less than the sound's ${duration} seconds`, loopStart);
    }
    const text = JSON.stringify(recipe);
    if (text.length > MAX_RECIPE_LENGTH) {
      throw new RangeError(`${call}: it must be written in under ${MAX_RECIPE_LENGTH} characters`);
    }
    this.duration = duration;
    const settings = { volume, pitch, maxVoices, loopStart };
    this[internal] = { ...settings, recipe: text, identity: text + JSON.stringify(settings) };
  }
}

/** A sound made from notes by {@link Audio.song}. It knows them, so a game can move in time to it. */
export class Song extends Sound {
  /** Beats a minute. */
  readonly tempo: number;
  /** Every note of every track, in order of time. */
  readonly notes: readonly SongNote[];

  /** @internal */
  constructor(call: string, score: Score, arrangement: Arrangement, options: SoundOptions) {
    super(call, { score }, arrangement.duration, options);
    this.tempo = arrangement.tempo;
    this.notes = arrangement.notes;
  }
}

export function checkVaried(call: string, name: string, value: Varied): void {
  if (!Array.isArray(value)) return checkAtLeast(call, name, value as number, 0);
  if (value.length !== 2) reject(call, name, 'a number or [min, max]', value);
  for (const end of value) checkAtLeast(call, `each end of ${name}`, end, 0);
}
