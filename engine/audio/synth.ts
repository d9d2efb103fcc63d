import { checkChoice, checkOptions, reject } from '../core/check';
import { checkBetween, checkList } from './checks';
import { midiOf } from './note-name';

/** The shape of a synthesised wave, from the softest to the harshest. */
export type Waveform = 'sine' | 'triangle' | 'square' | 'saw' | 'noise';

/** A sound described by a few numbers. It lasts for `attack + hold + release`, and then any echo. */
export interface Synth {
  /** The shape of the wave. Noise has a frequency too: 100 rumbles and 5,000 hisses. @defaultValue `'square'` */
  waveform?: Waveform;
  /** Hertz from 1 to 20,000, or a note such as `'C4'`, `'F#3'` or `'Bb5'`. @defaultValue `440` */
  frequency?: number | string;
  /** From 0 to 2. At 1 there is room for a few sounds at once. @defaultValue `1` */
  volume?: number;
  /** Seconds to rise from silence, up to 10. @defaultValue `0.002` */
  attack?: number;
  /** Seconds at full volume, up to 10. @defaultValue `0.05` */
  hold?: number;
  /** Seconds to die away, up to 10. @defaultValue `0.15` */
  release?: number;
  /** Semitones to glide by over the whole sound: -24 for a shot, 12 for a jump. @defaultValue `0` */
  slide?: number;
  /** Semitones to step through, staying on the last: `[0, 5]` is a coin. @defaultValue `[0]` */
  arpeggio?: readonly number[];
  /** Seconds on each step of the arpeggio. @defaultValue `0.06` */
  arpeggioStep?: number;
  /** Semitones by which the pitch wavers each way: 0.2 sings, and 4 is a siren. @defaultValue `0` */
  vibrato?: number;
  /** Wavers of pitch a second. @defaultValue `6` */
  vibratoRate?: number;
  /** How far the volume flutters, from 0 to 1. @defaultValue `0` */
  tremolo?: number;
  /** Flutters of volume a second. @defaultValue `12` */
  tremoloRate?: number;
  /** How much of the wave is replaced by noise, from 0 to 1: 0.4 makes a hit. @defaultValue `0` */
  noise?: number;
  /** The part of each cycle that a square wave is high: 0.125 is thin and reedy. @defaultValue `0.5` */
  duty?: number;
  /** How hard the wave is overdriven, from 0 to 1. @defaultValue `0` */
  distortion?: number;
  /** Hertz above which the sound is muffled: 800 is dull, and 20,000 is off. @defaultValue `20000` */
  lowpass?: number;
  /** Semitones that `lowpass` moves by over the whole sound: -48 for an explosion. @defaultValue `0` */
  lowpassSlide?: number;
  /** Hertz below which the sound is thinned: 6,000 turns noise into a cymbal. @defaultValue `0` */
  highpass?: number;
  /** Seconds between its three echoes, up to 1. At 0 there are none. @defaultValue `0` */
  echo?: number;
  /** The volume of each echo against the one before, from 0 to 1. @defaultValue `0.6` */
  echoVolume?: number;
}

export type FullSynth = Required<Synth>;

export const ECHOES = 3;
export const MAX_HERTZ = 20_000;
const WAVEFORMS = ['sine', 'triangle', 'square', 'saw', 'noise'];
const MAX_SEMITONES = 120;
const MAX_ARPEGGIO = 64;

const NUMBERS = {
  volume: { usual: 1, least: 0, most: 2 },
  attack: { usual: 0.002, least: 0, most: 10 },
  hold: { usual: 0.05, least: 0, most: 10 },
  release: { usual: 0.15, least: 0, most: 10 },
  slide: { usual: 0, least: -MAX_SEMITONES, most: MAX_SEMITONES },
  arpeggioStep: { usual: 0.06, least: 0.001, most: 10 },
  vibrato: { usual: 0, least: 0, most: 48 },
  vibratoRate: { usual: 6, least: 0, most: 1000 },
  tremolo: { usual: 0, least: 0, most: 1 },
  tremoloRate: { usual: 12, least: 0, most: 1000 },
  noise: { usual: 0, least: 0, most: 1 },
  duty: { usual: 0.5, least: 0.01, most: 0.99 },
  distortion: { usual: 0, least: 0, most: 1 },
  lowpass: { usual: MAX_HERTZ, least: 10, most: MAX_HERTZ },
  lowpassSlide: { usual: 0, least: -MAX_SEMITONES, most: MAX_SEMITONES },
  highpass: { usual: 0, least: 0, most: MAX_HERTZ },
  echo: { usual: 0, least: 0, most: 1 },
  echoVolume: { usual: 0.6, least: 0, most: 1 },
};

export const SYNTH_OPTIONS = ['waveform', 'frequency', 'arpeggio', ...Object.keys(NUMBERS)];

/** Checks a synth, and fills in what it leaves out. */
export function readSynth(call: string, synth: Synth): FullSynth {
  checkOptions(call, synth, SYNTH_OPTIONS);
  const { waveform = 'square', frequency = 440, arpeggio = [0] } = synth;
  checkChoice(call, 'waveform', waveform, WAVEFORMS);
  if (typeof frequency !== 'string') checkBetween(call, 'frequency', frequency, 1, MAX_HERTZ);
  else if (midiOf(frequency) === undefined) {
    reject(call, 'frequency', "hertz or a note such as 'C#4'", frequency);
  }
  checkList(call, 'arpeggio', arpeggio, MAX_ARPEGGIO);
  for (const step of arpeggio) {
    checkBetween(call, 'each step of arpeggio', step, -MAX_SEMITONES, MAX_SEMITONES);
  }
  const numbers = {} as Record<keyof typeof NUMBERS, number>;
  for (const name of Object.keys(NUMBERS) as (keyof typeof NUMBERS)[]) {
    const { usual, least, most } = NUMBERS[name];
    numbers[name] = synth[name] ?? usual;
    checkBetween(call, name, numbers[name], least, most);
  }
  const { attack, hold, release } = numbers;
  if (attack + hold + release === 0) reject(call, 'attack + hold + release', 'above 0', 0);
  return { waveform, frequency, arpeggio, ...numbers };
}

/** Seconds from a synth's start to the end of its last echo. */
export function synthDuration({ attack, hold, release, echo }: FullSynth): number {
  return attack + hold + release + ECHOES * echo;
}
