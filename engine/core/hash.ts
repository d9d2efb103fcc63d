const bits = new DataView(new ArrayBuffer(8));

export type HasherState = readonly [low: number, high: number];

/** A 64-bit hash of numbers and strings, for telling runs apart. It is not cryptographic. */
export class Hasher {
  #low: number;
  #high: number;

  /** Starts afresh, or goes on from another's `state`. */
  constructor([low, high]: HasherState = [0x811c9dc5, 0x9e3779b9]) {
    this.#low = low;
    this.#high = high;
  }

  get state(): HasherState {
    return [this.#low, this.#high];
  }

  number(value: number): void {
    // Adding 0 turns -0 into 0, which no reader could tell apart.
    bits.setFloat64(0, value + 0);
    // Processors differ in the bits of a NaN.
    if (Number.isNaN(value)) bits.setBigUint64(0, 0x7ff8n << 48n);
    this.#word(bits.getInt32(0));
    this.#word(bits.getInt32(4));
  }

  string(text: string): void {
    this.#word(text.length);
    for (let i = 0; i < text.length; i++) this.#word(text.charCodeAt(i));
  }

  /** Sixteen hexadecimal digits. */
  digest(): string {
    return [this.#high, this.#low]
      .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
      .join('');
  }

  #word(word: number): void {
    this.#low = scramble(this.#low ^ word);
    this.#high = scramble(this.#high + this.#low + word);
  }
}

function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}
