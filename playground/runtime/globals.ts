import * as api from '../../engine/api';
import type { Engine } from '../../engine/core/engine';
import * as portableMath from '../../engine/math/portable';
import { createConsole, type Print } from './console';
import { REFUSED_GLOBALS } from './refusals';

/** What `Date.now()` gives at tick 0. */
const START_OF_TIME = Date.UTC(2026, 0, 1);

/** Gives a global object the engine's API, and ties its clocks and maths to one run. */
export function installGlobals(scope: object, engine: Engine, print: Print): void {
  const natives = scope as typeof globalThis;
  const milliseconds = (): number => engine.time * 1000;
  Object.assign(natives.Math, portableMath, { random: () => engine.random.float() });
  // The engine's own frames can fill the default ten before the script's first.
  for (const realm of [natives, globalThis]) Object.assign(realm.Error, { stackTraceLimit: 50 });

  const globals = {
    ...api,
    an: engine,
    console: createConsole(print),
    performance: { now: milliseconds },
    Date: dateWithClock(natives.Date, () => START_OF_TIME + Math.floor(milliseconds())),
  };
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(scope, name, { value, writable: true, configurable: true });
  }
  for (const [name, advice] of REFUSED_GLOBALS) {
    const get = (): never => {
      throw new Error(`${name} is not available. ${advice}`);
    };
    Object.defineProperty(scope, name, { get, configurable: true });
  }
}

function dateWithClock(NativeDate: DateConstructor, now: () => number): DateConstructor {
  NativeDate.now = now;
  return new Proxy(NativeDate, {
    apply: () => new NativeDate(now()).toString(),
    construct: (target, values, newTarget) =>
      Reflect.construct(target, values.length > 0 ? values : [now()], newTarget) as Date,
  });
}
