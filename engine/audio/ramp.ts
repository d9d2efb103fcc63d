import { TICKS_PER_SECOND } from '../core/time';

/** A number that can move in a straight line, a tick at a time, and lands exactly. */
export class Ramp {
  #from = 0;
  #to = 0;
  #ticks = 0;
  #age = 0;

  constructor(public value: number) {}

  get moving(): boolean {
    return this.#age < this.#ticks;
  }

  get secondsLeft(): number {
    return (this.#ticks - this.#age) / TICKS_PER_SECOND;
  }

  moveTo(target: number, seconds: number): void {
    this.#from = this.value;
    this.#to = target;
    this.#ticks = Math.round(seconds * TICKS_PER_SECOND);
    this.#age = 0;
    if (!this.moving) this.value = target;
  }

  advance(): void {
    if (!this.moving) return;
    const progress = ++this.#age / this.#ticks;
    this.value = this.moving ? this.#from + (this.#to - this.#from) * progress : this.#to;
  }
}
