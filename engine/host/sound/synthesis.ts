import { midiOf } from '../../audio/note-name';
import { ECHOES, MAX_HERTZ, synthDuration, type FullSynth } from '../../audio/synth';
import { Filter } from './filter';
import { Oscillator } from './oscillator';
import { COPY_COST, SLICE, type Work } from './work';

export type Samples = Float32Array<ArrayBuffer>;

/** The peak of a synth at volume 1. */
const LEVEL = 0.25;
/** Samples between changes of pitch and cutoff. */
const CONTROL_SAMPLES = 16;
/** Even with no release, a sound takes this many seconds to stop, or it would click. */
const SHORTEST_RELEASE = 0.002;
/** Seconds over which a loop's end is blended into its beginning. */
const SEAM = 0.01;
const MAX_DRIVE = 12;

export function* synthesise(synth: FullSynth, sampleRate: number): Work<Samples> {
  const dry = yield* synthesiseDry(synth, sampleRate);
  if (synth.echo === 0) return dry;
  const wet = silence(synthDuration(synth), sampleRate);
  for (let echo = 0; echo <= ECHOES; echo++) {
    const at = Math.round(echo * synth.echo * sampleRate);
    yield* addInto(wet, dry, at, synth.echoVolume ** (2 * echo));
  }
  return wet;
}

/** The same, but a steady sound is made to join up with itself wherever in its wave it ends. */
export function* synthesiseLoop(synth: FullSynth, sampleRate: number): Work<Samples> {
  if (synth.attack + synth.release + synth.echo > 0) return yield* synthesise(synth, sampleRate);
  const longer = yield* synthesiseDry({ ...synth, hold: synth.hold + 2 * SEAM }, sampleRate);
  const samples = longer.subarray(0, Math.max(1, Math.round(synth.hold * sampleRate)));
  const seam = Math.min(samples.length, SEAM * sampleRate);
  for (let i = 0; i < seam; i++) {
    samples[i] += (longer[samples.length + i] - samples[i]) * (1 - i / seam);
  }
  return samples;
}

export function silence(seconds: number, sampleRate: number): Samples {
  return new Float32Array(Math.max(1, Math.round(seconds * sampleRate)));
}

/** Adds `part` to `whole` from sample `at`. A part that would run past the end fades out in time. */
export function* addInto(whole: Samples, part: Samples, at: number, gain: number): Work<void> {
  const count = Math.min(part.length, whole.length - at);
  const fade = count < part.length - 1 ? count / 4 : 1;
  for (let i = 0; i < count; i++) whole[at + i] += part[i] * gain * Math.min(1, (count - i) / fade);
  yield Math.max(0, count) * COPY_COST;
}

export function hertzOf(midi: number): number {
  return 440 * ratioOf(midi - 69);
}

function* synthesiseDry(synth: FullSynth, sampleRate: number): Work<Samples> {
  const { frequency, distortion, lowpassSlide } = synth;
  const seconds = synth.attack + synth.hold + synth.release;
  const samples = silence(seconds, sampleRate);
  const hertz = typeof frequency === 'number' ? frequency : hertzOf(midiOf(frequency)!);
  const oscillator = new Oscillator(synth.waveform, synth.duty, synth.noise);
  const lowpass = synth.lowpass < MAX_HERTZ || lowpassSlide < 0 ? new Filter('low') : undefined;
  const highpass = synth.highpass > 0 ? new Filter('high') : undefined;
  highpass?.tune(synth.highpass / sampleRate);
  const drive = distortion * MAX_DRIVE;
  const driven = Math.tanh(drive);

  const fill = (from: number): void => {
    const to = Math.min(from + CONTROL_SAMPLES, samples.length);
    const time = from / sampleRate;
    const step = Math.min((hertz * ratioOf(bendAt(synth, time, seconds))) / sampleRate, 0.49);
    lowpass?.tune((synth.lowpass * ratioOf((lowpassSlide * time) / seconds)) / sampleRate);
    const level = levelAt(synth, time, seconds);
    const slope = (levelAt(synth, to / sampleRate, seconds) - level) / (to - from);
    for (let i = from; i < to; i++) {
      let sample = oscillator.next(step);
      if (driven > 0) sample = Math.tanh(sample * drive) / driven;
      if (lowpass) sample = lowpass.next(sample);
      if (highpass) sample = highpass.next(sample);
      samples[i] = sample * (level + slope * (i - from));
    }
  };
  for (let start = 0; start < samples.length; start += SLICE) {
    const end = Math.min(start + SLICE, samples.length);
    for (let from = start; from < end; from += CONTROL_SAMPLES) fill(from);
    yield end - start;
  }
  return samples;
}

/** Semitones away from the synth's frequency. */
function bendAt(synth: FullSynth, time: number, seconds: number): number {
  const { arpeggio, arpeggioStep, slide, vibrato, vibratoRate } = synth;
  const step = arpeggio[Math.min(Math.floor(time / arpeggioStep), arpeggio.length - 1)];
  return step + (slide * time) / seconds + vibrato * Math.sin(2 * Math.PI * vibratoRate * time);
}

function levelAt(synth: FullSynth, time: number, seconds: number): number {
  const { attack, release, tremolo, tremoloRate, volume } = synth;
  const rise = time < attack ? time / attack : 1;
  const left = Math.max(0, seconds - time);
  const fall = Math.min(1, left / Math.max(release, SHORTEST_RELEASE)) ** 2;
  const flutter = 1 - tremolo * Math.sin(Math.PI * tremoloRate * time) ** 2;
  return LEVEL * volume ** 2 * rise * fall * flutter;
}

function ratioOf(semitones: number): number {
  return 2 ** (semitones / 12);
}
