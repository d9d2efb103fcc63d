const WORD = 0x1_0000_0000;
/** 6364136223846793005, in two halves. */
const MULTIPLIER_HIGH = 0x5851f42d;
const MULTIPLIER_LOW = 0x4c957f2d;

/** PCG32 (XSH-RR). Its 64-bit values are kept as two words, since BigInt allocates. */
export class Pcg32 {
  high = 0;
  low = 0;
  readonly #stepHigh: number;
  readonly #stepLow: number;

  constructor(seed: number, stream: number) {
    [this.#stepHigh, this.#stepLow] = halves((BigInt(stream) << 1n) | 1n);
    this.next();
    const state = (BigInt(this.high) << 32n) + BigInt(this.low);
    [this.high, this.low] = halves(state + BigInt(seed));
    this.next();
  }

  /** A whole number from 0 to 2^32 - 1. */
  next(): number {
    const { high, low } = this;
    const sumLow = (Math.imul(low, MULTIPLIER_LOW) >>> 0) + this.#stepLow;
    this.low = sumLow >>> 0;
    this.high =
      (highProduct(low, MULTIPLIER_LOW) +
        Math.imul(low, MULTIPLIER_HIGH) +
        Math.imul(high, MULTIPLIER_LOW) +
        this.#stepHigh +
        (sumLow >= WORD ? 1 : 0)) >>>
      0;

    const mixedHigh = high ^ (high >>> 18);
    const mixedLow = low ^ ((low >>> 18) | (high << 14));
    const word = (mixedLow >>> 27) | (mixedHigh << 5);
    const turn = high >>> 27;
    return ((word >>> turn) | (word << (-turn & 31))) >>> 0;
  }
}

function halves(value: bigint): [high: number, low: number] {
  return [Number(BigInt.asUintN(32, value >> 32n)), Number(BigInt.asUintN(32, value))];
}

/** The upper word of the product of two words. Each partial product fits a double exactly. */
function highProduct(a: number, b: number): number {
  return Math.floor(((a >>> 16) * b + Math.floor(((a & 0xffff) * b) / 0x10000)) / 0x10000);
}
