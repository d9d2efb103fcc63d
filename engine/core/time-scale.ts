import { ease as easings, type Easing } from '../math/ease';
import { lerp } from '../math/scalar';
import {
  checkAtLeast,
  checkFunction,
  checkNumber,
  checkOptions,
  checkString,
  reject,
} from './check';
import type { GameObject } from './game-object';
import type { Selector } from './selector';
import { TICK_SECONDS, TICKS_PER_SECOND } from './time';

/** Options of {@link Engine.hitStop}. */
export interface HitStopOptions {
  /**
   * Objects with this name, tag or class, or any in a list, keep real time. So do their descendants,
   * but not their physics bodies. @defaultValue none
   */
  except?: Selector | readonly Selector[];
}

/** Options of {@link Engine.slow}. */
export interface SlowOptions extends HitStopOptions {
  /** The curve by which time comes back to full speed, if it has a duration. @defaultValue `ease.cubicInOut` */
  ease?: Easing;
  /** The same name replaces, and different names multiply. @defaultValue `'slow'` */
  name?: string;
}

interface Effect {
  amount: number;
  /** Its length and age in ticks. */
  ticks: number;
  age: number;
  ease: Easing;
  except: readonly Selector[];
}

/** How fast game time passes: slow motion and hit-stop, which both run their course in real time. */
export class TimeScale {
  /** The scale of this tick, for whatever is not exempt. */
  current = 1;
  #ticksFelt = 0;
  readonly #slows = new Map<string, Effect>();
  readonly #stops = new Set<Effect>();
  /** Fixed as the tick begins, so that every object sees the same tick. */
  #active: { scale: number; except: readonly Selector[] }[] = [];

  slow(amount: number, duration: number, options: SlowOptions): void {
    checkAtLeast('slow', 'amount', amount, 0);
    checkAtLeast('slow', 'duration', duration, 0);
    checkOptions('slow', options, ['ease', 'name', 'except']);
    const { name = 'slow', ease = easings.cubicInOut } = options;
    checkString('slow', 'name', name);
    if ('ease' in options) checkFunction('slow', 'ease', options.ease);
    const ticks = duration === 0 ? Infinity : toTicks(duration);
    this.#slows.set(name, { amount, ticks, age: 0, ease, except: exempt('slow', options) });
  }

  cancelSlow(name: string): void {
    checkString('cancelSlow', 'name', name);
    this.#slows.delete(name);
  }

  hitStop(duration: number, options: HitStopOptions): void {
    checkAtLeast('hitStop', 'duration', duration, 0);
    checkOptions('hitStop', options, ['except']);
    const except = exempt('hitStop', options);
    this.#stops.add({ amount: 0, ticks: toTicks(duration), age: 0, ease: () => 0, except });
  }

  beginTick(): void {
    for (const [name, { age, ticks }] of this.#slows) if (age >= ticks) this.#slows.delete(name);
    for (const stop of this.#stops) if (stop.age >= stop.ticks) this.#stops.delete(stop);
    const effects = [...this.#slows.values(), ...this.#stops];
    this.#active = effects.map((effect) => ({ scale: scaleOf(effect), except: effect.except }));
    for (const effect of effects) effect.age++;
    this.current = this.#active.reduce((product, { scale }) => product * scale, 1);
    this.#ticksFelt += this.current;
  }

  /** The scaled seconds so far. */
  get elapsed(): number {
    return this.#ticksFelt / TICKS_PER_SECOND;
  }

  /** The length of this tick for one object, in seconds. */
  dtOf(object: GameObject): number {
    if (this.#active.length === 0) return TICK_SECONDS;
    let product = 1;
    for (const { scale, except } of this.#active) if (!isExempt(object, except)) product *= scale;
    return TICK_SECONDS * product;
  }
}

function scaleOf({ amount, ease, age, ticks }: Effect): number {
  const recovery = ticks === Infinity ? 0 : ease(age / ticks);
  checkNumber('slow', 'what ease returns', recovery);
  // A curve that overshoots must not turn time back.
  return Math.max(0, lerp(recovery, amount, 1));
}

function toTicks(seconds: number): number {
  // The allowance keeps a quotient such as 12.000000000000002 from counting as 13.
  return Math.ceil(seconds / TICK_SECONDS - 1e-9);
}

function exempt(call: string, { except = [] }: HitStopOptions): readonly Selector[] {
  const selectors = [except].flat();
  for (const selector of selectors) {
    if (typeof selector !== 'string' && typeof selector !== 'function') {
      reject(call, 'except', 'a tag, a class or a list of those', selector);
    }
  }
  return selectors;
}

function isExempt(object: GameObject, except: readonly Selector[]): boolean {
  for (const selector of except) {
    for (let at: GameObject | undefined = object; at; at = at.parent) {
      if (at.is(selector)) return true;
    }
  }
  return false;
}
