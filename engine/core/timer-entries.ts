import { lerp } from '../math/scalar';
import type { Easing } from '../math/ease';
import { SLACK } from './time';

/** One scheduled thing on a timer. No deadline is reached at a `dt` of 0, even one already due. */
export abstract class Entry {
  name: string | undefined;
  /** Its place in an {@link EntryList}. It keeps `next` on leaving, for a round that has got to it. */
  listed = false;
  prior: Entry | undefined;
  next: Entry | undefined;
  /** The timer's round, usually a tick, in which it was scheduled. It first runs in the next. */
  scheduledAt = 0;
  multiplier = 1;
  done = false;
  /** Keeps to the original, as Lua does: a `dt` of 0 is like any other, `every` keeps all surplus, and `cooldown` none. */
  literal = false;
  after: (() => void) | undefined;

  abstract advance(dt: number): void;
  abstract trigger(): void;
  abstract timeLeft(): number | undefined;

  protected standsStill(dt: number): boolean {
    return dt <= 0 && !this.literal;
  }

  /** Does nothing if a callback has cancelled or replaced the entry meanwhile. */
  protected finish(): void {
    if (this.done) return;
    this.done = true;
    this.after?.();
  }
}

/** Fires once: the `after` kind. */
export class Once extends Entry {
  #elapsed = 0;

  constructor(
    private readonly delay: number,
    callback: () => void,
  ) {
    super();
    this.after = callback;
  }

  advance(dt: number): void {
    this.#elapsed += dt;
    if (!this.standsStill(dt) && this.timeLeft() <= SLACK) this.finish();
  }

  trigger(): void {
    this.finish();
  }

  timeLeft(): number {
    return Math.max(0, this.delay * this.multiplier - this.#elapsed);
  }
}

/** An entry that fires a number of times. */
export abstract class Counted extends Entry {
  times = Infinity;
  protected fired = 0;

  protected count(): void {
    if (++this.fired >= this.times) this.finish();
  }
}

/** Fires after each of a series of gaps: the `every` kind. */
export class Repeating extends Counted {
  protected elapsed = 0;
  protected gap = 0;

  constructor(
    protected readonly gapAt: (index: number) => number,
    protected readonly callback: () => void,
  ) {
    super();
    this.gap = gapAt(0);
  }

  advance(dt: number): void {
    this.elapsed += dt;
    if (!this.standsStill(dt) && this.timeLeft() <= SLACK) this.fire(dt);
  }

  trigger(): void {
    this.elapsed = 0;
    this.callback();
  }

  timeLeft(): number {
    return Math.max(0, this.gap * this.multiplier - this.elapsed);
  }

  protected fire(dt: number): void {
    // At most a tick's surplus carries over, or slowing a very fast timer would bring a burst.
    this.elapsed = Math.min(
      this.elapsed - this.gap * this.multiplier,
      this.literal ? Infinity : dt,
    );
    if (this.fired + 1 < this.times) this.gap = this.gapAt(this.fired + 1);
    this.callback();
    this.count();
  }
}

export class Cooldown extends Repeating {
  #wasReady = false;

  constructor(
    gapAt: () => number,
    private readonly condition: () => unknown,
    callback: () => void,
    private readonly restarts: boolean,
  ) {
    super(gapAt, callback);
  }

  advance(dt: number): void {
    if (this.standsStill(dt)) return;
    const ready = Boolean(this.condition());
    if (this.done) return;
    const turnedReady = ready && !this.#wasReady;
    this.#wasReady = ready;
    // A wait that starts in this tick has not yet lasted a tick.
    this.elapsed = this.restarts && turnedReady ? 0 : this.elapsed + dt;
    if (this.timeLeft() > SLACK) return;
    if (turnedReady || !ready || this.literal) this.elapsed = this.gap * this.multiplier;
    if (ready) this.fire(dt);
  }
}

/** Runs in every tick of a span: `during` and `tween`. */
export class Span extends Entry {
  #elapsed = 0;
  #progress = 0;

  constructor(
    private readonly duration: number,
    private readonly callback: (dt: number, progress: number) => void,
  ) {
    super();
  }

  advance(dt: number): void {
    // It still runs while time stands still, since its callback may be drawing something.
    if (this.standsStill(dt)) return this.callback(0, this.#progress);
    this.#elapsed += dt;
    const ended = this.timeLeft() <= SLACK;
    this.#progress = ended ? 1 : this.#elapsed / (this.duration * this.multiplier);
    this.callback(dt, this.#progress);
    if (ended) this.finish();
  }

  trigger(): void {}

  timeLeft(): number {
    return Math.max(0, this.duration * this.multiplier - this.#elapsed);
  }
}

/** Fires on a change of a value: `watch` and `when`. */
export class Change<T> extends Counted {
  constructor(
    private previous: T,
    private readonly read: () => T,
    private readonly fires: (value: T) => boolean,
    private readonly callback: (value: T, previous: T) => void,
  ) {
    super();
  }

  advance(): void {
    const { previous } = this;
    const value = (this.previous = this.read());
    if (this.done || value === previous || Object.is(value, previous) || !this.fires(value)) return;
    this.callback(value, previous);
    this.count();
  }

  trigger(): void {
    this.callback(this.read(), this.previous);
  }

  timeLeft(): undefined {
    return undefined;
  }
}

/** Waits that go from `start` to `end`, both included: `everyStep` and `duringStep`. */
export class Stepped extends Repeating {
  constructor(start: number, end: number, times: number, ease: Easing, callback: () => void) {
    super((index) => lerp(times === 1 ? 0 : ease(index / (times - 1)), start, end), callback);
  }
}
