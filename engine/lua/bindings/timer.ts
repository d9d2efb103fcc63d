import { enrol, runRound } from '../../core/internal';
import { Timer, type Delay, type EaseOptions, type RepeatOptions } from '../../core/timer';
import type { Entry } from '../../core/timer-entries';
import { ease, type Easing } from '../../math/ease';
import { clamp } from '../../math/scalar';
import { Type } from '../vm/c-api';
import type { Lua, Native } from '../vm/lua';
import type { Pusher, Value } from '../vm/stack';

/** A timer that runs when the script says, however often that is. */
class ManualTimer extends Timer {
  /** For each entry, where the script's values for it are in the timer's `held` table. */
  readonly slots = new Map<Entry, bigint[]>();
  /** Those of the entry that is being scheduled. */
  readonly taken: bigint[] = [];
  #round = 0;

  run(dt: number): void {
    this[runRound](dt, ++this.#round);
  }

  [enrol](entry: Entry): void {
    entry.scheduledAt = this.#round;
    entry.literal = true;
    this.slots.set(entry, this.taken.splice(0));
  }
}

/**
 * Callbacks are kept in the timer's own table. Held from outside Lua they would keep their entity alive
 * for ever. They run only in calls whose first argument is that timer, which is how they are found.
 */
export function bindTimer(lua: Lua): void {
  const { api } = lua;
  let lastSlot = 0n;
  const timerAt1 = (): ManualTimer => lua.handles.get(1, ManualTimer, 'timer');

  function pushHeld(): void {
    if (lua.field(1, 'held') !== Type.Table) lua.reject(1, 'timer');
  }

  function store(slot: bigint, value: Value): void {
    pushHeld();
    lua.push(value);
    api.lua_rawseti(lua.state, -2, slot);
    lua.pop();
  }

  function held(slot: bigint): Pusher {
    return () => {
      pushHeld();
      api.lua_rawgeti(lua.state, -1, slot);
      lua.collapse();
    };
  }

  function take(value: Value): bigint {
    timerAt1().taken.push(++lastSlot);
    store(lastSlot, value);
    return lastSlot;
  }

  function isCallableTable(at: number): boolean {
    if (lua.type(at) !== Type.Table || !api.lua_getmetatable(lua.state, at)) return false;
    return lua.popped(lua.withField(-1, '__call', () => true) ?? false);
  }

  function hold(at: number, type = Type.Function): Pusher {
    if (!isCallableTable(at)) lua.expect(at, type);
    return held(take(lua.at(at)));
  }

  function action(at: number): (...args: number[]) => void {
    const callback = hold(at);
    return (...args) => lua.call(callback, args);
  }

  function condition(at: number): () => boolean {
    const callback = hold(at);
    return () => (lua.call(callback, [], 1), lua.popped(lua.boolean(-1)));
  }

  function easing(at: number): Easing {
    if (!lua.has(at)) return ease.linear;
    const curve = hold(at);
    return (t) => (
      lua.call(curve, [t], 1),
      lua.popped(lua.topNumber(-1, 'what an easing returns'))
    );
  }

  const after = (at: number): (() => void) | undefined =>
    lua.boolean(at) ? action(at) : undefined;
  const eased = (at: number): EaseOptions => ({ ease: easing(at), after: after(at + 1) });
  const delay = (at: number): Delay =>
    lua.type(at) === Type.Table
      ? (lua.numbers(at) as [number, number])
      : clamp(lua.number(at), 0, Number.MAX_VALUE);

  function repeats(at: number): RepeatOptions {
    const times = Math.ceil(lua.number(at, 0));
    return { times: times > 0 && times < Infinity ? times : undefined, after: after(at + 1) };
  }

  /** A call that failed on a later argument has left its earlier ones. */
  function forgetRefused({ taken }: ManualTimer): void {
    while (taken.length > 0) store(taken.pop()!, undefined);
  }

  /** Runs the timer, and then lets go of the values of the entries that have ended. */
  function update(): void {
    const timer = timerAt1();
    forgetRefused(timer);
    timer.run(lua.number(2));
    for (const [entry, slots] of timer.slots) {
      if (!entry.done || !timer.slots.delete(entry)) continue;
      for (const slot of slots) store(slot, undefined);
    }
  }

  /** `schedule` gets the name if there is one at `nameAt`, and where the arguments after it begin. */
  function scheduling(
    nameAt: number,
    schedule: (timer: Timer, name: [string], at: number) => void,
  ): Native {
    return () => {
      const timer = timerAt1();
      const named = lua.type(nameAt) === Type.String;
      forgetRefused(timer);
      // The engine takes a name or none, which no one tuple can say.
      schedule(timer, (named ? [lua.string(nameAt)] : []) as [string], nameAt + Number(named));
    };
  }

  function tween(timer: Timer, name: [string], at: number): void {
    const table = hold(at, Type.Table);
    const goal = (value: number): number => lua.topNumber(value, 'each value');
    const values = lua.record(at + 1, goal);
    /** The script's table, as the engine reads and writes it. */
    const target = {};
    for (const key of Object.keys(values)) {
      Object.defineProperty(target, key, {
        get: () => (table(), lua.popped(lua.numberField(-1, key))),
        set: (value: number) => (table(), lua.popped(lua.setField(-2, key, value))),
      });
    }
    const items: [index: number, goal: number][] = [];
    lua.entries(at + 1, (key, value) => {
      if (lua.isInteger(key)) items.push([lua.integer(key), goal(value)]);
    });
    for (const [index, to] of items.sort(([a], [b]) => a - b)) {
      values[`[${index}]`] = to;
      Object.defineProperty(target, `[${index}]`, {
        get() {
          table();
          api.lua_geti(lua.state, -1, BigInt(index));
          lua.collapse();
          return lua.popped(lua.topNumber(-1, `item ${index}`));
        },
        set(value: number) {
          for (const each of [table, BigInt(index), value]) lua.push(each);
          lua.popped(api.lua_settable(lua.state, -3));
        },
      });
    }
    timer.tween(delay(2), ...name, target as typeof values, values, eased(at + 2));
  }

  function watch(timer: Timer, name: [string], at: number): void {
    const [target, key, callback] = [hold(2, Type.Table), held(take(lua.at(3))), hold(at)];
    const pushField = (): void => {
      target();
      key();
      api.lua_gettable(lua.state, -2);
      lua.collapse();
    };
    const [latest, earlier] = [take(pushField), take(undefined)];
    let changes = 0;
    // The value can be of any type, so the engine watches a count of its changes.
    const watched = {
      get changes(): number {
        pushField();
        held(latest)();
        const same = lua.equal(-1, -2) || !(lua.equal(-1, -1) || lua.equal(-2, -2));
        lua.pop(2);
        if (same) return changes;
        store(earlier, held(latest));
        store(latest, pushField);
        return ++changes;
      },
    };
    const notify = (now: number, before: number): void =>
      lua.call(callback, [held(latest), held(now === before ? latest : earlier)]);
    timer.watch(watched, 'changes', ...name, notify, repeats(at + 1));
  }

  lua.define({
    timer_new: () => ({ handle: lua.handles.of(new ManualTimer()), held: {} }),
    timer_update: update,
    timer_after: scheduling(3, (timer, name, at) => timer.after(delay(2), ...name, action(at))),
    timer_every: scheduling(3, (timer, name, at) =>
      timer.every(delay(2), ...name, action(at), repeats(at + 1)),
    ),
    timer_during: scheduling(3, (timer, name, at) =>
      timer.during(delay(2), ...name, action(at), { after: after(at + 1) }),
    ),
    timer_tween: scheduling(3, tween),
    timer_watch: scheduling(4, watch),
    timer_when: scheduling(3, (timer, name, at) =>
      timer.when(condition(2), ...name, action(at), repeats(at + 1)),
    ),
    timer_cooldown: scheduling(4, (timer, name, at) =>
      timer.cooldown(delay(2), condition(3), ...name, action(at), {
        ...repeats(at + 1),
        restart: true,
      }),
    ),
    timer_every_step: scheduling(5, (timer, name, at) =>
      timer.everyStep(
        lua.number(2),
        lua.number(3),
        Math.ceil(lua.number(4)),
        ...name,
        action(at),
        eased(at + 1),
      ),
    ),
    timer_during_step: scheduling(5, (timer, name, at) =>
      timer.duringStep(
        lua.number(2),
        lua.number(3),
        lua.number(4),
        ...name,
        action(at),
        eased(at + 1),
      ),
    ),
    timer_cancel: () => void (lua.has(2) && timerAt1().cancel(lua.string(2))),
    timer_trigger: () => timerAt1().trigger(lua.string(2)),
    timer_set_multiplier: () => timerAt1().setMultiplier(lua.string(2), lua.number(3, 1)),
    timer_get_time_left: () => timerAt1().getTimeLeft(lua.string(2)) ?? null,
  });
}
