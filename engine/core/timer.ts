import { ease as easings, type Easing } from '../math/ease';
import { lerp } from '../math/scalar';
import {
  checkAtLeast,
  checkFunction,
  checkNumber,
  checkOptions,
  checkPositive,
  checkString,
  checkWhole,
  reject,
} from './check';
import { an } from './current';
import { EntryList } from './entry-list';
import { GameObject } from './game-object';
import { enrol, runRound } from './internal';
import {
  Change,
  Cooldown,
  Counted,
  Once,
  Repeating,
  Span,
  Stepped,
  type Entry,
} from './timer-entries';

/** Seconds, or a `[min, max]` range from which each wait is drawn at random. */
export type Delay = number | readonly [min: number, max: number];

/** Arguments that may start with a name. Scheduling a name again replaces the earlier entry. */
export type Named<Rest extends unknown[]> = Rest | [name: string, ...Rest];

/** Options of every kind of entry that has an end. */
export interface EndOptions {
  /** Runs when the entry ends by itself, but not when it is cancelled or replaced. @defaultValue none */
  after?: () => void;
}

/** Options of the entries that repeat. */
export interface RepeatOptions extends EndOptions {
  /** How many times to fire: a whole number of at least 1. @defaultValue for ever */
  times?: number;
}

/** Options of the entries that follow a curve. */
export interface EaseOptions extends EndOptions {
  /** The curve that a tween follows, or by which the waits change. @defaultValue `ease.linear` */
  ease?: Easing;
}

/** Options of {@link Timer.cooldown}. */
export interface CooldownOptions extends RepeatOptions {
  /** Start the wait again whenever the condition turns true. @defaultValue false */
  restart?: boolean;
}

/**
 * Schedules things in game time. Use `an.timer`, or add a timer to an object so that its entries die
 * with it. Entries run in the early phase, in the order scheduled, from the next tick on.
 * While time stands still, nothing that waits fires; `during`, `watch` and `when` still run.
 */
export class Timer extends GameObject {
  readonly #entries = new EntryList();
  /** The list's first, which saves each tick a trip to memory. */
  #first: Entry | undefined;

  /** Calls `callback` once, after `delay` seconds. */
  after(delay: Delay, ...rest: Named<[callback: () => void]>): void {
    const [name, callback] = splitName(rest);
    checkFunction('after', 'callback', callback);
    this.#schedule('after', name, new Once(waits('after', delay)(), callback));
  }

  /** Calls `callback` after each `delay` seconds, at most once a tick. */
  every(delay: Delay, ...rest: Named<[callback: () => void, options?: RepeatOptions]>): void {
    const [name, callback, options = {}] = splitName(rest);
    checkCall('every', callback, options, ['times', 'after']);
    this.#schedule('every', name, new Repeating(waits('every', delay), callback), options);
  }

  /**
   * Calls `callback` in every tick for `duration` seconds, with the tick's length in seconds and a
   * `progress` that rises from 0 and ends on exactly 1.
   */
  during(
    duration: Delay,
    ...rest: Named<[callback: (dt: number, progress: number) => void, options?: EndOptions]>
  ): void {
    const [name, callback, options = {}] = splitName(rest);
    checkCall('during', callback, options, ['after']);
    this.#schedule('during', name, new Span(waits('during', duration)(), callback), options);
  }

  /** Moves number fields of `target` from what they are now to exactly `values`, over `duration` seconds. */
  tween<Field extends string>(
    duration: Delay,
    target: Record<NoInfer<Field>, number>,
    values: Record<Field, number>,
    options?: EaseOptions,
  ): void;
  /** The same with a name, so that it replaces an earlier tween instead of fighting it. */
  tween<Field extends string>(
    duration: Delay,
    name: string,
    target: Record<NoInfer<Field>, number>,
    values: Record<Field, number>,
    options?: EaseOptions,
  ): void;
  tween(duration: Delay, ...rest: Named<[object, object, EaseOptions?]>): void {
    const [name, target, values, options = {}] = splitName(rest);
    if (typeof target !== 'object' || !target) reject('tween', 'target', 'an object', target);
    if (typeof values !== 'object' || !values) reject('tween', 'values', 'an object', values);
    const ease = easeOf('tween', options);
    const fields = target as Record<string, number>;
    const tracks = Object.entries(values).map(([field, to]: [string, number]) => {
      checkNumber('tween', `target.${field}`, fields[field]);
      checkNumber('tween', `values.${field}`, to);
      if (!Reflect.set(target, field, fields[field])) {
        throw new TypeError(`tween: target.${field} is read-only`);
      }
      return { field, from: fields[field], to };
    });
    const move = (_dt: number, progress: number): void => {
      const eased = ease(progress);
      for (const { field, from, to } of tracks) {
        fields[field] = progress === 1 ? to : lerp(eased, from, to);
      }
    };
    this.#schedule('tween', name, new Span(waits('tween', duration)(), move), options);
  }

  /** Calls `callback` whenever `target[field]` differs from what it was a tick before. */
  watch<T extends object, Field extends keyof T>(
    target: T,
    field: Field,
    ...rest: Named<
      [callback: (value: T[Field], previous: T[Field]) => void, options?: RepeatOptions]
    >
  ): void {
    const [name, callback, options = {}] = splitName(rest);
    if (typeof target !== 'object' || !target) reject('watch', 'target', 'an object', target);
    checkCall('watch', callback, options, ['times', 'after']);
    const read = (): T[Field] => target[field];
    this.#schedule('watch', name, new Change(read(), read, () => true, callback), options);
  }

  /** Calls `callback` whenever `condition` turns true. One that is true already counts. */
  when(
    condition: () => unknown,
    ...rest: Named<[callback: () => void, options?: RepeatOptions]>
  ): void {
    const [name, callback, options = {}] = splitName(rest);
    checkFunction('when', 'condition', condition);
    checkCall('when', callback, options, ['times', 'after']);
    const holds = (): boolean => Boolean(condition());
    this.#schedule('when', name, new Change(false, holds, Boolean, () => callback()), options);
  }

  /**
   * Calls `callback` when `delay` seconds have passed and `condition` is true. While the condition is false
   * the charge is held, so it fires as soon as the condition turns true.
   */
  cooldown(
    delay: Delay,
    condition: () => unknown,
    ...rest: Named<[callback: () => void, options?: CooldownOptions]>
  ): void {
    const [name, callback, options = {}] = splitName(rest);
    checkFunction('cooldown', 'condition', condition);
    checkCall('cooldown', callback, options, ['times', 'after', 'restart']);
    const entry = new Cooldown(waits('cooldown', delay), condition, callback, !!options.restart);
    this.#schedule('cooldown', name, entry, options);
  }

  /** Calls `callback` `times` times, with waits that go from `start` to `end` seconds. */
  everyStep(
    start: number,
    end: number,
    times: number,
    ...rest: Named<[callback: () => void, options?: EaseOptions]>
  ): void {
    this.#scheduleSteps('everyStep', start, end, times, rest);
  }

  /** Like {@link everyStep}, with as many calls as fill about `duration` seconds, and at least two. */
  duringStep(
    duration: number,
    start: number,
    end: number,
    ...rest: Named<[callback: () => void, options?: EaseOptions]>
  ): void {
    checkAtLeast('duringStep', 'duration', duration, 0);
    checkPositive('duringStep', 'start + end', start + end);
    // The small allowance keeps a quotient such as 10.000000000000002 from counting as 11.
    const times = Math.max(2, Math.ceil((2 * duration) / (start + end) - 1e-9));
    this.#scheduleSteps('duringStep', start, end, times, rest);
  }

  /** Stops the entry of this name, if there is one. Its {@link EndOptions.after | after} does not run. */
  cancel(name: string): void {
    const entry = this.#find('cancel', name);
    if (entry) entry.done = true;
  }

  /**
   * Fires an entry now. An `after` ends; a repeating entry restarts its wait, and the call does not
   * count towards `times`; `during` and `tween` ignore it.
   */
  trigger(name: string): void {
    this.#find('trigger', name)?.trigger();
  }

  /** Scales an entry's delay or duration: 2 is twice as slow, and the default of 1 is normal. The two step kinds ignore it. */
  setMultiplier(name: string, multiplier = 1): void {
    checkAtLeast('setMultiplier', 'multiplier', multiplier, 0);
    const entry = this.#find('setMultiplier', name);
    if (entry && !(entry instanceof Stepped)) entry.multiplier = multiplier;
  }

  /** Seconds until an entry next fires or ends. Undefined for `watch`, `when` and unknown names. */
  getTimeLeft(name: string): number | undefined {
    return this.#find('getTimeLeft', name)?.timeLeft();
  }

  /** @internal */
  earlyUpdate(dt: number): void {
    this[runRound](dt, an.tick);
  }

  /** @internal Runs the entries that were scheduled in earlier rounds. */
  [runRound](dt: number, round: number): void {
    for (let entry = this.#first; entry && !this.dead; entry = entry.next) {
      if (!entry.done && entry.scheduledAt < round) entry.advance(dt);
      if (!entry.done) continue;
      this.#entries.remove(entry);
      this.#first = this.#entries.first;
    }
  }

  /** @internal */
  [enrol](entry: Entry): void {
    entry.scheduledAt = an.tick;
  }

  #find(call: string, name: string): Entry | undefined {
    checkString(call, "the entry's name", name);
    return this.#entries.find(name);
  }

  #schedule(call: string, name: string | undefined, entry: Entry, options?: RepeatOptions): void {
    if (options?.after !== undefined) {
      checkFunction(call, 'after', options.after);
      entry.after = options.after;
    }
    if (options?.times !== undefined && entry instanceof Counted) {
      checkWhole(call, 'times', options.times, 1);
      entry.times = options.times;
    }
    entry.name = name;
    this[enrol](entry);
    this.#entries.add(entry);
    this.#first = this.#entries.first;
  }

  #scheduleSteps(
    call: string,
    start: number,
    end: number,
    times: number,
    rest: Named<[() => void, EaseOptions?]>,
  ): void {
    const [name, callback, options = {}] = splitName(rest);
    checkAtLeast(call, 'start', start, 0);
    checkAtLeast(call, 'end', end, 0);
    checkWhole(call, 'times', times, 1);
    checkFunction(call, 'callback', callback);
    const entry = new Stepped(start, end, times, easeOf(call, options), callback);
    this.#schedule(call, name, entry, { times, after: options.after });
  }
}

function splitName<Rest extends unknown[]>(args: Named<Rest>): [string | undefined, ...Rest] {
  return (typeof args[0] === 'string' ? args : [undefined, ...args]) as [string, ...Rest];
}

function checkCall(call: string, callback: unknown, options: object, known: string[]): void {
  checkFunction(call, 'callback', callback);
  checkOptions(call, options, known);
}

function easeOf(call: string, options: EaseOptions): Easing {
  checkOptions(call, options, ['ease', 'after']);
  // Asking whether the key is there catches a misspelt easing, such as ease.cubicOt.
  if ('ease' in options) checkFunction(call, 'ease', options.ease);
  return options.ease ?? easings.linear;
}

/** Returns a function that gives the length of each wait. */
function waits(call: string, delay: Delay): () => number {
  if (!Array.isArray(delay)) {
    checkAtLeast(call, 'delay', delay as number, 0);
    return () => delay as number;
  }
  const [min, max] = delay as [number, number];
  checkAtLeast(call, 'the least delay', min, 0);
  checkAtLeast(call, 'the greatest delay', max, min);
  return () => an.random.float(min, max);
}
