import { FULL_BITS, type MixVoice } from '../../audio/mix';
import type { Recipe } from '../../audio/recipe';
import { readSynth } from '../../audio/synth';
import { crush } from './crush';
import { perform } from './perform';
import { synthesise, synthesiseLoop } from './synthesis';
import type { Work } from './work';

/** Samples to synthesise in one mix, for sounds that are due and for those that can wait. */
const DUE_BUDGET = 1_000_000;
const SPARE_BUDGET = 100_000;
/** What any new sound costs to read and set up, in the same unit. */
const SET_UP_COST = 2000;
const MEGABYTE = 1024 * 1024;
/** Past either of these, sounds that are not in use are forgotten. */
const KEPT_BYTES = 128 * MEGABYTE;
const KEPT_SOUNDS = 512;
/** Past this, no more are made. */
const MAX_BYTES = 768 * MEGABYTE;

/** Starts the key of a synth that is made to loop. */
const LOOPED = 'looped ';

interface Entry {
  /** The number of the last mix that wanted it. */
  wanted: number;
  work?: Work<AudioBuffer>;
  buffer?: AudioBuffer;
}

/** Turns recipes into samples, a bounded amount in each mix, and keeps those lately used. */
export class SoundBank {
  /** Least recently wanted first. */
  readonly #entries = new Map<string, Entry>();
  #mixes = 0;
  #spent = 0;
  #bytes = 0;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly files: Readonly<Record<string, Uint8Array>>,
    private readonly onUndecodable: (file: string) => void,
  ) {}

  get bytes(): number {
    return this.#bytes;
  }

  /** A voice's samples, or undefined if they are not ready yet. */
  get({ recipe, loop, bits, downsample }: MixVoice): AudioBuffer | undefined {
    const key = loop && recipe.startsWith('{"synth"') ? LOOPED + recipe : recipe;
    const plain = this.#obtain(key, DUE_BUDGET, (entry) => this.#make(key, entry));
    if (!plain || (bits === FULL_BITS && downsample === 1)) return plain;
    return this.#obtain(`${bits} ${downsample} ${key}`, DUE_BUDGET, (entry) => {
      entry.work = crush(plain, bits, downsample);
    });
  }

  /** Ends a mix: works ahead on these sounds, and forgets what is surplus. */
  finishMix(upcoming: readonly string[]): void {
    for (const recipe of upcoming) {
      this.#obtain(recipe, SPARE_BUDGET, (entry) => this.#make(recipe, entry));
    }
    for (const [key, { wanted, work, buffer }] of this.#entries) {
      if (wanted === this.#mixes) break;
      if (!work && this.#bytes <= KEPT_BYTES && this.#entries.size <= KEPT_SOUNDS) continue;
      this.#entries.delete(key);
      if (buffer) this.#bytes -= sizeOf(buffer);
    }
    this.#mixes++;
    this.#spent = 0;
  }

  #obtain(key: string, budget: number, begin: (entry: Entry) => void): AudioBuffer | undefined {
    const known = this.#entries.get(key);
    if (!known && (this.#spent >= budget || this.#bytes > MAX_BYTES)) return undefined;
    const entry = known ?? { wanted: 0 };
    entry.wanted = this.#mixes;
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    try {
      if (!known) {
        this.#spent += SET_UP_COST;
        begin(entry);
      }
      while (entry.work && this.#spent < budget) {
        const step = entry.work.next();
        if (step.done) this.#keep(key, entry, step.value);
        else this.#spent += step.value;
      }
    } catch {
      // The simulation checks every recipe, so this one was forged. It stays silent.
      entry.work = undefined;
    }
    return entry.buffer;
  }

  #make(key: string, entry: Entry): void {
    const looped = key.startsWith(LOOPED);
    const recipe = JSON.parse(looped ? key.slice(LOOPED.length) : key) as Recipe;
    if (!('file' in recipe)) return void (entry.work = this.#synthesise(recipe, looped));
    // Spelt any other way, one large file could be decoded many times over.
    const { file } = recipe;
    if (key !== JSON.stringify({ file: String(file) })) return;
    // Decoding takes its bytes away, hence the copy.
    this.context.decodeAudioData(this.files[file].slice().buffer).then(
      (buffer) => this.#keep(key, entry, buffer),
      () => this.onUndecodable(file),
    );
  }

  *#synthesise(recipe: Exclude<Recipe, { file: string }>, looped: boolean): Work<AudioBuffer> {
    const { sampleRate } = this.context;
    const samples = yield* 'score' in recipe
      ? perform(recipe.score, sampleRate)
      : (looped ? synthesiseLoop : synthesise)(readSynth('sound', recipe.synth), sampleRate);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    return buffer;
  }

  #keep(key: string, entry: Entry, buffer: AudioBuffer): void {
    if (this.#entries.get(key) !== entry) return;
    entry.work = undefined;
    entry.buffer = buffer;
    this.#bytes += sizeOf(buffer);
  }
}

function sizeOf({ length, numberOfChannels }: AudioBuffer): number {
  return length * numberOfChannels * Float32Array.BYTES_PER_ELEMENT;
}
