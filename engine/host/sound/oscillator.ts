import type { Waveform } from '../../audio/synth';
import { Pcg32 } from '../../math/pcg';

/** Noise takes this many new values in each cycle of its frequency. */
const NOISE_STEPS = 8;

/** A wave from -1 to 1, a sample at a time. Its noise is the same in every run. */
export class Oscillator {
  #phase = 0;
  #noisePhase = 1;
  #noise = 0;
  readonly #random = new Pcg32(1, 1);

  constructor(
    private readonly waveform: Waveform,
    private readonly duty: number,
    private readonly noisiness: number,
  ) {}

  /** `step` is the part of a cycle that one sample takes. */
  next(step: number): number {
    const noisiness = this.waveform === 'noise' ? 1 : this.noisiness;
    const tone = noisiness < 1 ? this.#tone(step) : 0;
    return noisiness > 0 ? tone + (this.#hiss(step) - tone) * noisiness : tone;
  }

  #tone(step: number): number {
    const phase = this.#phase;
    this.#phase = wrap(phase + step);
    if (this.waveform === 'sine') return Math.sin(2 * Math.PI * phase);
    if (this.waveform === 'triangle') return 1 - 4 * Math.abs(wrap(phase + 0.25) - 0.5);
    if (this.waveform === 'saw') return 2 * phase - 1 - rounding(phase, step);
    const { duty } = this;
    const edges = rounding(phase, step) - rounding(wrap(phase + 1 - duty), step);
    // A narrow pulse is centred on zero, or it would thump, and scaled to stay within 1.
    return ((phase < duty ? 1 : -1) + edges - (2 * duty - 1)) / (2 * Math.max(duty, 1 - duty));
  }

  #hiss(step: number): number {
    this.#noisePhase += step * NOISE_STEPS;
    if (this.#noisePhase >= 1) {
      this.#noisePhase = wrap(this.#noisePhase);
      this.#noise = this.#random.next() / 0x8000_0000 - 1;
    }
    return this.#noise;
  }
}

function wrap(phase: number): number {
  return phase - Math.floor(phase);
}

/** Rounds a jump at phase 0 over two samples (PolyBLEP), since a sharp one aliases into false notes. */
function rounding(phase: number, step: number): number {
  if (phase < step) return -((phase / step - 1) ** 2);
  return phase > 1 - step ? ((phase - 1) / step + 1) ** 2 : 0;
}
