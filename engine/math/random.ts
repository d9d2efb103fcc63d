import { checkAtLeast, checkNumbers, checkWhole, reject } from '../core/check';
import type { Hasher } from '../core/hash';
import { perlin } from './noise';
import { Pcg32 } from './pcg';
import { cos, log } from './portable';

const WORD = 0x1_0000_0000;

/** A stream of random numbers. The same seed gives the same stream on every machine. */
export class Random {
  /** The whole number that the stream started from. */
  readonly seed: number;
  #source: Pcg32;
  #noiseTable: number[] | undefined;

  /** Starts a stream from any whole number. For one that differs with the run, seed it from `an.random.int`. */
  constructor(seed: number) {
    this.#source = sourceOf('Random', seed);
    this.seed = seed;
  }

  /** Starts again from a whole number, just as a new stream of that seed would, `noise` included. */
  setSeed(seed: number): void {
    this.#source = sourceOf('setSeed', seed);
    (this as { seed: number }).seed = seed;
    this.#noiseTable = undefined;
  }

  /** A number from 0 up to, but never reaching, `max`, which is 1 unless given. */
  float(max?: number): number;
  /** A number from `min` up to, but never reaching, `max`. */
  float(min: number, max: number): number;
  float(first = 1, second?: number): number {
    const min = second === undefined ? 0 : first;
    const max = second ?? first;
    if (!Number.isFinite(min + max)) checkNumbers('float', { min, max });
    return min + (this.#source.next() / WORD) * (max - min);
  }

  /** A whole number from `min` to `max`, both included, given in either order. */
  int(min: number, max: number): number {
    if (!Number.isInteger(min)) reject('int', 'min', 'a whole number', min);
    if (!Number.isInteger(max)) reject('int', 'max', 'a whole number', max);
    const count = Math.abs(max - min) + 1;
    if (count > WORD) throw new RangeError('int: the range holds more than 2^32 numbers');
    return Math.min(min, max) + (this.#source.next() % count);
  }

  /** Radians from 0 up to 2π. */
  angle(): number {
    return this.float(2 * Math.PI);
  }

  /** True with this chance, as a fraction of 1. It is 0.5 unless given. */
  bool(chance = 0.5): boolean {
    if (!Number.isFinite(chance)) checkNumbers('bool', { chance });
    return this.float() < chance;
  }

  /** 1 with this chance, as a fraction of 1, and otherwise -1. It is 0.5 unless given. */
  sign(chance = 0.5): number {
    return this.bool(chance) ? 1 : -1;
  }

  /** A number from a bell curve: about two in three are within `deviation` of `mean`, 1 and 0 unless given. */
  normal(mean = 0, deviation = 1): number {
    if (!Number.isFinite(mean + deviation)) checkNumbers('normal', { mean, deviation });
    return mean + deviation * Math.sqrt(-2 * log(1 - this.float())) * cos(this.angle());
  }

  /** One item of a list that is known to have some, each as likely as the others. */
  choice<T>(items: readonly [T, ...T[]]): T;
  /** One item of a list, or undefined if it is empty. */
  choice<T>(items: readonly T[]): T | undefined;
  choice<T>(items: readonly T[]): T | undefined {
    checkList('choice', items);
    return items.length === 0 ? undefined : items[this.int(0, items.length - 1)];
  }

  /** `count` items from different places in a list, or all of them if it is shorter. */
  choices<T>(items: readonly T[], count: number): T[] {
    checkList('choices', items);
    checkWhole('choices', 'count', count, 0);
    return this.shuffle([...items]).slice(0, count);
  }

  /** An index into `weights`, each as likely as its weight. It is 0 if they are all 0. */
  weighted(weights: readonly number[]): number {
    checkList('weighted', weights);
    weights.forEach((weight, i) => checkAtLeast('weighted', `weight ${i}`, weight, 0));
    let rest = this.float(weights.reduce((total, weight) => total + weight, 0));
    const index = weights.findIndex((weight) => (rest -= weight) < 0);
    return Math.max(0, index);
  }

  /** Shuffles a list in place, and returns it. */
  shuffle<T>(items: T[]): T[] {
    checkList('shuffle', items);
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.int(0, i);
      [items[i], items[j]] = [items[j], items[i]];
    }
    return items;
  }

  /**
   * Smooth Perlin noise from -1 to 1, which is 0 at whole coordinates. It depends on the seed and
   * the point alone, and uses up none of the stream. Its bumps are about 1 apart, so scale pixels
   * down, as in `noise(x / 50)`. `y` and `z` are 0 unless given.
   */
  noise(x: number, y = 0, z = 0): number {
    if (!Number.isFinite(x + y + z)) checkNumbers('noise', { x, y, z });
    this.#noiseTable ??= new Random(this.seed).shuffle(Array.from({ length: 256 }, (_, i) => i));
    return perlin(this.#noiseTable, x, y, z);
  }

  /** @internal */
  hashInto(hasher: Hasher): void {
    hasher.number(this.#source.high);
    hasher.number(this.#source.low);
  }
}

function sourceOf(call: string, seed: number): Pcg32 {
  if (!Number.isSafeInteger(seed)) reject(call, 'seed', 'a whole number', seed);
  return new Pcg32(seed, seed);
}

function checkList(call: string, items: readonly unknown[]): void {
  if (!Array.isArray(items)) reject(call, 'its argument', 'an array', items);
}
