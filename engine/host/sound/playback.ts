import type { MixVoice } from '../../audio/mix';

/** Seconds in which a change is mostly made. Any quicker and it clicks. */
export const DECLICK = 0.003;
/** After this many of those, nothing is left to hear. */
const SETTLED = 10;

export interface Cue {
  /** When to start, by the audio clock. */
  at: number;
  position: number;
  gain: number;
}

/** The Web Audio nodes that sound one voice of a mix. */
export class Playback {
  readonly #source: AudioBufferSourceNode;
  readonly #gain: GainNode;
  readonly #panner: StereoPannerNode;
  /** A mono sound loses this much when panned to the middle, and a stereo one nothing. */
  readonly #makeUp: number;
  readonly #startAt: number;
  readonly #targets = new Map<AudioParam, number>();
  #stopAt = Infinity;

  constructor(into: AudioNode, buffer: AudioBuffer, voice: MixVoice, cue: Cue, onEnd: () => void) {
    const { context } = into;
    const { loop, loopStart, rate, pan } = voice;
    this.#makeUp = buffer.numberOfChannels === 1 ? Math.SQRT2 : 1;
    this.#startAt = cue.at;
    this.#source = new AudioBufferSourceNode(context, {
      buffer,
      loop,
      loopStart,
      loopEnd: buffer.duration,
      playbackRate: rate,
    });
    // From its beginning, a sound keeps its attack. Anywhere else is the middle of a wave.
    const gain = this.#level(cue.gain, rate);
    this.#gain = new GainNode(context, { gain: cue.position > 0 ? 0 : gain });
    this.#glide(this.#gain.gain, gain, cue.at, DECLICK);
    this.#panner = new StereoPannerNode(context, { pan });
    this.#targets.set(this.#source.playbackRate, rate).set(this.#panner.pan, pan);
    this.#source.connect(this.#gain).connect(this.#panner).connect(into);
    this.#source.onended = () => {
      this.#panner.disconnect();
      onEnd();
    };
    this.#source.start(cue.at, cue.position);
  }

  /** Moves towards the voice's settings from `at`, mostly within `seconds`. */
  follow({ gain, rate, pan, loop }: MixVoice, at: number, seconds: number): void {
    if (this.#stopAt < Infinity) return;
    const from = Math.max(at, this.#startAt);
    this.#glide(this.#gain.gain, this.#level(gain, rate), from, seconds);
    this.#glide(this.#source.playbackRate, rate, from, seconds);
    this.#glide(this.#panner.pan, pan, from, seconds);
    if (this.#source.loop !== loop) this.#source.loop = loop;
  }

  stop(at: number): void {
    if (at >= this.#stopAt) return;
    this.#stopAt = at;
    this.#glide(this.#gain.gain, 0, at, DECLICK);
    this.#source.stop(at + SETTLED * DECLICK);
  }

  /** A sound that stands still holds one sample, which must not reach the loudspeaker. */
  #level(gain: number, rate: number): number {
    return rate > 0 ? gain * this.#makeUp : 0;
  }

  #glide(parameter: AudioParam, target: number, at: number, seconds: number): void {
    if (this.#targets.get(parameter) === target) return;
    this.#targets.set(parameter, target);
    parameter.cancelScheduledValues(at + 1e-6).setTargetAtTime(target, at, seconds);
  }
}
