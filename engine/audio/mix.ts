/** The most voices that play at once. */
export const MAX_VOICES = 128;
/** The loudest that a voice gets, as a factor on its samples. */
export const MAX_GAIN = 4;
/** The fastest that a voice plays: four octaves up. */
export const MAX_RATE = 16;
/** A voice that has ended stays in the mix until it is this many seconds old, so that none is missed. */
export const FRESH_SECONDS = 0.25;
/** The most sounds that a mix asks to have ready. */
export const MAX_UPCOMING = 128;
export const MAX_DOWNSAMPLE = 64;
/** At this depth, samples are left as they are. */
export const FULL_BITS = 16;

/**
 * What should be sounding at one moment. It is state and not news, so any mix can be the first that
 * a speaker gets. Plain data, so it can cross threads.
 */
export interface Mix {
  /** Seconds of game time, as are the other times here. */
  time: number;
  /** Whether the script has made any sound, played or not. A silent game needs no audio device. */
  hasSounds: boolean;
  voices: MixVoice[];
  /** The recipes of sounds that may soon play, and are slow to get ready. */
  upcoming: string[];
}

/** An unbroken stretch of one sound. A voice that jumps or resumes comes back with a new id. */
export interface MixVoice {
  id: number;
  /** A `Recipe` as JSON, which is quick to copy and serves as a key. */
  recipe: string;
  /** When the stretch began, at what position in the sound, and how loudly. */
  startTime: number;
  startPosition: number;
  startGain: number;
  /** When it ended, if it has. */
  endTime: number | undefined;
  position: number;
  gain: number;
  rate: number;
  pan: number;
  loop: boolean;
  loopStart: number;
  bits: number;
  downsample: number;
}
