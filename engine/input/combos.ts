import { TICKS_PER_SECOND } from '../core/time';
import { Switch, type Signal } from './buttons';

/** The allowance keeps a product such as 36.00000000000001 on the right side of a whole number. */
const ALLOWANCE = 1e-9;

/** A signal made of others over time. */
export abstract class Combo extends Switch {
  constructor(readonly sources: readonly Signal[]) {
    super();
  }

  /** Once a tick, after its sources. */
  update(): void {
    this.beginTick();
    this.set(this.test());
  }

  protected abstract test(): boolean;
}

export class Chord extends Combo {
  protected test(): boolean {
    return this.sources.every((source) => source.down);
  }
}

export class Hold extends Combo {
  readonly #ticks: number;
  readonly #source = new Switch();

  constructor(source: Signal, duration: number) {
    super([source]);
    this.#ticks = duration * TICKS_PER_SECOND - ALLOWANCE;
  }

  protected test(): boolean {
    this.#source.beginTick();
    this.#source.set(this.sources[0].down);
    this.heldTicks = this.#source.heldTicks;
    return this.#source.down && this.heldTicks >= this.#ticks;
  }
}

export class Sequence extends Combo {
  readonly #gaps: readonly number[];
  /** For each step, the ticks since it was last reached. A false start then spoils nothing. */
  readonly #ages: number[];

  constructor(steps: readonly Signal[], gaps: readonly number[]) {
    super(steps);
    this.#gaps = gaps.map((seconds) => seconds * TICKS_PER_SECOND + ALLOWANCE);
    this.#ages = steps.map(() => Infinity);
  }

  protected test(): boolean {
    const ages = this.#ages;
    for (let i = 0; i < ages.length; i++) ages[i]++;
    // Backwards, so that one press takes one step.
    for (let i = ages.length - 1; i >= 0; i--) {
      const inTime = i === 0 || ages[i - 1] <= this.#gaps[i - 1];
      if (inTime && this.sources[i].pressed) ages[i] = 0;
    }
    // Different presses in one frame arrive in one tick, and may take a step each.
    let used: Signal[] = [];
    this.sources.forEach((source, i) => {
      if (ages[i] === 0) used = [source];
      else if (ages[i - 1] === 0 && source.pressed && !used.includes(source)) {
        ages[i] = 0;
        used.push(source);
      }
    });
    if (ages.at(-1) !== 0) return false;
    ages.fill(Infinity);
    return true;
  }
}

export const REPEAT_DELAY = 0.4;
export const REPEAT_INTERVAL = 0.1;

/** Whether a signal was pressed in this tick, or has been held for another interval. In seconds. */
export function repeats(signal: Signal, delay: number, interval: number): boolean {
  if (signal.pressed) return true;
  const late = signal.heldTicks - Math.round(delay * TICKS_PER_SECOND);
  const every = Math.max(1, Math.round(interval * TICKS_PER_SECOND));
  return signal.down && late >= 0 && late % every === 0;
}
