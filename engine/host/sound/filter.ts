/** A two-pole state-variable filter, which stays stable while its cutoff moves. */
export class Filter {
  #warp = 0;
  #band = 0;
  #low = 0;

  constructor(private readonly passes: 'low' | 'high') {}

  /** The cutoff, as a part of the sample rate. */
  tune(cutoff: number): void {
    this.#warp = Math.tan(Math.PI * Math.min(cutoff, 0.49));
  }

  next(sample: number): number {
    const warp = this.#warp;
    const high =
      (sample - (Math.SQRT2 + warp) * this.#band - this.#low) / (1 + warp * (Math.SQRT2 + warp));
    const band = warp * high + this.#band;
    const low = warp * band + this.#low;
    this.#band = band + warp * high;
    this.#low = low + warp * band;
    return this.passes === 'low' ? low : high;
  }
}
