import { checkAtLeast, checkNumber, checkOptions, checkPositive, reject } from '../core/check';
import { GameObject } from '../core/game-object';
import { exactStep, SETTLED, valueAfter, velocityAfter, type Step } from './spring-step';

/** How a spring moves. */
export interface SpringTuning {
  /** Swings a second: 2 is lazy and 10 is snappy. @defaultValue 5 */
  frequency?: number;
  /** From 0, which settles without overshooting, to 1, which swings for ever. @defaultValue 0.5 */
  bounce?: number;
}

/** Options of a new {@link Spring}. */
export interface SpringOptions extends SpringTuning {
  /** Its name among its parent's children. */
  name?: string;
}

/**
 * A number that swings back to its target: for scale, recoil, squash and anything else that should
 * wobble. Add it to an object and read `x`. It moves in the early phase, in game time.
 */
export class Spring extends GameObject {
  /** The spring's value, in whatever unit it is used for. Assigning it moves the spring there. */
  declare x: number;
  #target: number;
  #velocity = 0;
  #frequency = 5;
  #bounce = 0.5;
  #step: Step | undefined;

  /** Makes a spring at rest on `value`, which is 0 unless given. Use 1 for a scale. */
  constructor(value = 0, options: SpringOptions = {}) {
    checkNumber('Spring', 'value', value);
    checkOptions('Spring', options, ['frequency', 'bounce', 'name']);
    super({ name: options.name, x: value });
    this.#target = value;
    this.#tune('Spring', options);
  }

  /** The value that it swings towards. It starts as the constructor's `value`. */
  get target(): number {
    return this.#target;
  }

  set target(value: number) {
    checkNumber('Spring', 'target', value);
    this.#target = value;
  }

  /** How fast `x` is changing, in its units a second. Add to it for a kick with no jump. */
  get velocity(): number {
    return this.#velocity;
  }

  set velocity(value: number) {
    checkNumber('Spring', 'velocity', value);
    this.#velocity = value;
  }

  /** Swings a second, above 0. It starts as 5; 2 is lazy and 10 is snappy. */
  get frequency(): number {
    return this.#frequency;
  }

  set frequency(frequency: number) {
    checkNumber('Spring', 'frequency', frequency);
    this.#tune('Spring', { frequency });
  }

  /** From 0, which settles without overshooting, to 1, which swings for ever. It starts as 0.5. */
  get bounce(): number {
    return this.#bounce;
  }

  set bounce(bounce: number) {
    checkNumber('Spring', 'bounce', bounce);
    this.#tune('Spring', { bounce });
  }

  /**
   * Adds `amount` to `x` at once, and lets it swing back: 0.2 to 0.5 suits a scale. A `frequency` or
   * `bounce` given here stays in force afterwards.
   */
  pull(amount: number, tuning: SpringTuning = {}): void {
    checkNumber('pull', 'amount', amount);
    checkOptions('pull', tuning, ['frequency', 'bounce']);
    this.#tune('pull', tuning);
    this.x += amount;
  }

  /** Puts it at rest on `value`, which becomes its target. Without one, on its present target. */
  reset(value = this.target): void {
    checkNumber('reset', 'value', value);
    this.x = this.#target = value;
    this.#velocity = 0;
  }

  /** Whether its distance from the target and its speed are both under `threshold`, 0.01 unless given. */
  atRest(threshold = 0.01): boolean {
    checkPositive('atRest', 'threshold', threshold);
    return Math.abs(this.x - this.#target) < threshold && Math.abs(this.#velocity) < threshold;
  }

  /** @internal */
  earlyUpdate(dt: number): void {
    if (dt === 0) return;
    if (this.atRest(SETTLED)) return this.reset();
    checkNumber('Spring', 'x', this.x);
    if (this.#step?.dt !== dt) this.#step = exactStep(this.#frequency, this.#bounce, dt);
    const offset = this.x - this.#target;
    this.x = valueAfter(this.#step, this.#target, offset, this.#velocity);
    this.#velocity = velocityAfter(this.#step, offset, this.#velocity);
  }

  #tune(call: string, { frequency = this.#frequency, bounce = this.#bounce }: SpringTuning): void {
    checkPositive(call, 'frequency', frequency);
    checkAtLeast(call, 'bounce', bounce, 0);
    if (bounce > 1) reject(call, 'bounce', 'at most 1', bounce);
    if (frequency !== this.#frequency || bounce !== this.#bounce) this.#step = undefined;
    this.#frequency = frequency;
    this.#bounce = bounce;
  }
}
