import { an } from '../core/current';
import { internal } from '../core/internal';
import { TICKS_PER_SECOND } from '../core/time';
import { Random } from '../math/random';
import { FRESH_SECONDS, MAX_VOICES, type MixVoice } from './mix';
import type { PlayOptions } from './play-options';
import { Playhead } from './playhead';
import type { Sound, Varied } from './sound';

/** Sets audio's random numbers apart from those of `an.random`. */
const SEED_SALT = 0x5eed;

/** Every play that has not ended, and the levels that they share. */
export class Mixer {
  volume = 1;
  soundVolume = 1;
  musicVolume = 1;
  pitch = 1;
  /** Oldest first. */
  #heads: Playhead[] = [];
  /** Stretches that ended so soon that a speaker may not have met them. */
  #brief: MixVoice[] = [];
  #tick = 0;
  #lastId = 0;
  #random: Random | undefined;

  get time(): number {
    return this.#tick / TICKS_PER_SECOND;
  }

  /** A stream of its own, so that adding a sound to a game changes nothing else in it. */
  get random(): Random {
    return (this.#random ??= new Random(an.random.seed ^ SEED_SALT));
  }

  /** The plays that are not music. */
  get effects(): Playhead[] {
    return this.#heads.filter((head) => !head.isMusic && !head.ended);
  }

  get music(): Playhead[] {
    return this.#heads.filter((head) => head.isMusic && !head.ended);
  }

  pick(value: Varied): number {
    return typeof value === 'number' ? value : this.random.float(value[0], value[1]);
  }

  nextId(): number {
    return ++this.#lastId;
  }

  start(sound: Sound, isMusic: boolean, options: PlayOptions): Playhead {
    const { identity, maxVoices } = sound[internal];
    if (!isMusic && !options.loop) {
      const alike = this.effects.filter(
        (head) => !head.loop && head.sound[internal].identity === identity,
      );
      if (alike.length >= maxVoices) alike[0].stop(0);
    }
    this.#dropEnded();
    if (this.#heads.length >= MAX_VOICES) this.#leastMissed().stop(0);
    const head = new Playhead(this, sound, isMusic, options);
    this.#heads.push(head);
    return head;
  }

  /** Takes note of a stretch that ends now. */
  remember(voice: MixVoice): void {
    if (voice.startTime === this.time || !this.#isFresh(voice)) return;
    if (this.#brief.push({ ...voice, endTime: this.time }) > MAX_VOICES) this.#brief.shift();
  }

  beginTick(): void {
    this.#tick++;
    for (const head of this.#heads) head.advance();
    if (this.#heads.length > 0) this.#dropEnded();
    if (this.#brief.length > 0) this.#brief = this.#brief.filter((voice) => this.#isFresh(voice));
  }

  voices(): MixVoice[] {
    const sounding = this.#heads.flatMap((head) => head.describe() ?? []);
    return [...sounding, ...this.#brief.map((voice) => ({ ...voice }))];
  }

  #isFresh(voice: MixVoice): boolean {
    return this.time - voice.startTime <= FRESH_SECONDS;
  }

  #dropEnded(): void {
    this.#heads = this.#heads.filter((head) => !head.ended);
  }

  #leastMissed(): Playhead {
    const { effects } = this;
    const fading = this.#heads.find((head) => head.stopping);
    return effects.find((head) => !head.loop) ?? fading ?? effects[0] ?? this.#heads[0];
  }
}
