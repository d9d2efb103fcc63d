import { checkAtLeast, checkBoolean, checkNumber, checkWhole } from '../core/check';
import { clamp } from '../math/scalar';
import { FULL_BITS, MAX_DOWNSAMPLE } from './mix';
import { readFadeOut, type StopOptions } from './play-options';
import type { Playhead } from './playhead';
import type { Sound } from './sound';

/**
 * One play of a sound or a piece of music. It follows game time, whether or not anyone hears it,
 * and is safe to use after it has ended.
 */
export class Voice {
  readonly #head: Playhead;

  /** @internal */
  constructor(head: Playhead) {
    this.#head = head;
  }

  /** What it plays. */
  get sound(): Sound {
    return this.#head.sound;
  }

  /** Whether it is neither paused nor ended. */
  get playing(): boolean {
    return this.#head.playing;
  }

  /** Whether it has played to its end or been stopped. An ended voice never plays again. */
  get ended(): boolean {
    return this.#head.ended;
  }

  /** Seconds into the sound, from 0 to its `duration`. Setting it jumps there. */
  get position(): number {
    return this.#head.position;
  }

  set position(seconds: number) {
    checkAtLeast('voice', 'position', seconds, 0);
    this.#head.seek(seconds);
  }

  /** Loudness, where 1 is the sound's own. Setting it ends a {@link fade}. */
  get volume(): number {
    return this.#head.volume.value;
  }

  set volume(volume: number) {
    checkAtLeast('voice', 'volume', volume, 0);
    this.#head.volume.moveTo(volume, 0);
  }

  /** Speed: 2 is an octave higher, 0.5 an octave lower, and 0 stands still. */
  get pitch(): number {
    return this.#head.pitch;
  }

  set pitch(pitch: number) {
    checkAtLeast('voice', 'pitch', pitch, 0);
    this.#head.pitch = pitch;
  }

  /** From -1, on the left, to 1, on the right. It is clamped to those. */
  get pan(): number {
    return this.#head.pan;
  }

  set pan(pan: number) {
    checkNumber('voice', 'pan', pan);
    this.#head.pan = clamp(pan, -1, 1);
  }

  /** Whether it repeats. Turned off, it plays on to its end. */
  get loop(): boolean {
    return this.#head.loop;
  }

  set loop(loop: boolean) {
    checkBoolean('voice', 'loop', loop);
    this.#head.loop = loop;
  }

  /** Bits a sample, from 1 to 16. From 8 down it sounds gritty. */
  get bits(): number {
    return this.#head.bits;
  }

  set bits(bits: number) {
    checkWhole('voice', 'bits', bits, 1, FULL_BITS);
    if (bits !== this.bits) this.#head.interrupt(() => (this.#head.bits = bits));
  }

  /** How many times as long each sample is held, from 1 to 64. From 4 up it sounds metallic. */
  get downsample(): number {
    return this.#head.downsample;
  }

  set downsample(factor: number) {
    checkWhole('voice', 'downsample', factor, 1, MAX_DOWNSAMPLE);
    if (factor !== this.downsample) this.#head.interrupt(() => (this.#head.downsample = factor));
  }

  /** Moves `volume` steadily to a new value over `duration` seconds. It plays on, even at 0. */
  fade(volume: number, duration: number): void {
    checkAtLeast('voice.fade', 'volume', volume, 0);
    checkAtLeast('voice.fade', 'duration', duration, 0);
    this.#head.volume.moveTo(volume, duration);
  }

  /** Holds it where it is, with any fade, until {@link resume}. */
  pause(): void {
    if (this.#head.stopping) this.#head.stop(0);
    else this.#head.pause();
  }

  /** Carries on after {@link pause}. */
  resume(): void {
    this.#head.resume();
  }

  /** Ends it, at once or after fading out. */
  stop(options: StopOptions = {}): void {
    this.#head.stop(readFadeOut('voice.stop', options));
  }
}
