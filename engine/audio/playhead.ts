import type { GameObject } from '../core/game-object';
import { internal } from '../core/internal';
import { TICKS_PER_SECOND } from '../core/time';
import { clamp } from '../math/scalar';
import { FULL_BITS, MAX_GAIN, MAX_RATE, type MixVoice } from './mix';
import type { Mixer } from './mixer';
import type { PlayOptions } from './play-options';
import { Ramp } from './ramp';
import type { Sound } from './sound';

/** Seconds of rounding error to forgive, so that a sound of 0.3 seconds lasts exactly 36 ticks. */
const ALLOWANCE = 1e-9;

type Stretch = Pick<MixVoice, 'id' | 'startTime' | 'startPosition'> & { startGain?: number };

/** One play of a sound, moved on by game time. A `Voice` is a script's handle on it. */
export class Playhead {
  readonly volume: Ramp;
  pitch: number;
  pan: number;
  loop: boolean;
  bits: number;
  downsample: number;
  position = 0;
  ended = false;
  /** It is fading out, or has been stopped. */
  stopping = false;
  /** If it played to its end: how many seconds before this tick it got there. */
  overshoot: number | undefined;
  /** Fades in and out, apart from `volume` so that a script can change that meanwhile. */
  readonly #presence = new Ramp(0);
  readonly #soundVolume: number;
  readonly #soundPitch: number;
  readonly #owner: GameObject | undefined;
  /** What is sounding. There is none while it is paused. */
  #stretch: Stretch | undefined;

  constructor(
    private readonly mixer: Mixer,
    readonly sound: Sound,
    readonly isMusic: boolean,
    options: PlayOptions,
  ) {
    this.#soundVolume = mixer.pick(sound[internal].volume);
    this.#soundPitch = mixer.pick(sound[internal].pitch);
    this.volume = new Ramp(mixer.pick(options.volume ?? 1));
    this.pitch = mixer.pick(options.pitch ?? 1);
    this.pan = clamp(options.pan ?? 0, -1, 1);
    this.loop = options.loop ?? false;
    this.bits = options.bits ?? FULL_BITS;
    this.downsample = options.downsample ?? 1;
    this.#owner = options.owner;
    this.#presence.moveTo(1, options.fadeIn ?? 0);
    this.#moveTo(options.offset ?? 0);
    this.resume();
  }

  get playing(): boolean {
    return this.#stretch !== undefined;
  }

  /** Seconds of the sound that pass in a second. */
  get rate(): number {
    return Math.min(this.pitch * this.#soundPitch * this.mixer.pitch, MAX_RATE);
  }

  get #gain(): number {
    const { volume, musicVolume, soundVolume } = this.mixer;
    const group = this.isMusic ? musicVolume : soundVolume;
    const loudness = this.volume.value * this.#soundVolume * group * volume;
    return Math.min(loudness * loudness, MAX_GAIN) * this.#presence.value;
  }

  advance(): void {
    if (this.#owner?.dead) this.stop(0);
    if (!this.#stretch) return;
    this.#stretch.startGain ??= this.#gain;
    this.volume.advance();
    this.#presence.advance();
    if (this.stopping && !this.#presence.moving) this.stop(0);
    else this.#moveTo(this.position + this.rate / TICKS_PER_SECOND);
  }

  /** Makes up for starting at a tick, when it was due this many seconds before. */
  backdate(seconds: number): void {
    if (!this.#stretch) return;
    this.#stretch.startTime -= seconds;
    this.#moveTo(this.position + seconds * this.rate);
  }

  seek(position: number): void {
    if (!this.ended) this.interrupt(() => this.#moveTo(position));
  }

  /** Makes a change that a speaker cannot make to what is already sounding. */
  interrupt(change: () => void): void {
    const { playing } = this;
    this.pause();
    change();
    if (playing) this.resume();
  }

  pause(): void {
    const last = this.describe();
    if (last) this.mixer.remember(last);
    this.#stretch = undefined;
  }

  resume(): void {
    if (this.ended) return;
    const { mixer, position } = this;
    this.#stretch ??= { id: mixer.nextId(), startTime: mixer.time, startPosition: position };
  }

  stop(fadeOut: number): void {
    if (this.ended) return;
    if (!this.playing || fadeOut * TICKS_PER_SECOND < 1) this.#end();
    // Asked again in every tick, it must still end.
    else if (!this.stopping || fadeOut < this.#presence.secondsLeft) {
      this.#presence.moveTo(0, fadeOut);
    }
    this.stopping = true;
  }

  describe(): MixVoice | undefined {
    if (!this.#stretch) return undefined;
    const { recipe, loopStart } = this.sound[internal];
    const { position, rate, pan, loop, bits, downsample } = this;
    const gain = this.#gain;
    const { id, startTime, startPosition, startGain = gain } = this.#stretch;
    const stretch = { id, startTime, startPosition, startGain, endTime: undefined };
    return { ...stretch, recipe, position, gain, rate, pan, loop, loopStart, bits, downsample };
  }

  #moveTo(position: number): void {
    const { duration, [internal]: settings } = this.sound;
    const past = Math.max(0, position - duration);
    if (position < duration - ALLOWANCE) this.position = position;
    else if (this.loop)
      this.position = settings.loopStart + (past % (duration - settings.loopStart));
    else {
      this.position = duration;
      // After a seek, no time was spent getting there.
      this.overshoot = this.playing && this.rate > 0 ? past / this.rate : 0;
      this.#end();
    }
  }

  #end(): void {
    this.pause();
    this.ended = true;
  }
}
