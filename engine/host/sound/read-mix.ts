import {
  FULL_BITS,
  MAX_DOWNSAMPLE,
  MAX_GAIN,
  MAX_RATE,
  MAX_UPCOMING,
  MAX_VOICES,
  type Mix,
  type MixVoice,
} from '../../audio/mix';
import { MAX_RECIPE_LENGTH } from '../../audio/recipe';

/** Far beyond any run, and well within what Web Audio takes. */
const MAX_SECONDS = 1e9;

type Unread<Shape> = Partial<Record<keyof Shape, unknown>>;

/** A script can forge its mix, so this makes a safe one of anything. */
export function readMix(value: unknown): Mix {
  const mix: Unread<Mix> = Object(value);
  const time = within(mix.time, 0, MAX_SECONDS);
  const voices = listOf(mix.voices, 2 * MAX_VOICES).flatMap((each) => readVoice(each, time) ?? []);
  const upcoming = listOf(mix.upcoming, MAX_UPCOMING).filter(isRecipe);
  return { time, hasSounds: mix.hasSounds === true, voices, upcoming };
}

function readVoice(value: unknown, time: number): MixVoice | undefined {
  const voice: Unread<MixVoice> = Object(value);
  if (!isRecipe(voice.recipe) || typeof voice.id !== 'number') return undefined;
  const startTime = within(voice.startTime, 0, time);
  return {
    id: voice.id,
    recipe: voice.recipe,
    startTime,
    startPosition: within(voice.startPosition, 0, MAX_SECONDS),
    startGain: within(voice.startGain, 0, MAX_GAIN),
    endTime: voice.endTime === undefined ? undefined : within(voice.endTime, startTime, time),
    position: within(voice.position, 0, MAX_SECONDS),
    gain: within(voice.gain, 0, MAX_GAIN),
    rate: within(voice.rate, 0, MAX_RATE),
    pan: within(voice.pan, -1, 1),
    loop: voice.loop === true,
    loopStart: within(voice.loopStart, 0, MAX_SECONDS),
    bits: Math.round(within(voice.bits, 1, FULL_BITS)),
    downsample: Math.round(within(voice.downsample, 1, MAX_DOWNSAMPLE)),
  };
}

function within(value: unknown, least: number, most: number): number {
  return typeof value === 'number' && value > least ? Math.min(value, most) : least;
}

function listOf(value: unknown, most: number): unknown[] {
  return Array.isArray(value) ? value.slice(0, most) : [];
}

function isRecipe(value: unknown): value is string {
  return typeof value === 'string' && value.length <= MAX_RECIPE_LENGTH;
}
