import * as api from '../../engine/api';
import type { Engine } from '../../engine/core/engine';
import { START_OF_TIME } from '../../engine/core/time';
import * as portableMath from '../../engine/math/portable';
import { createConsole, type Print } from './console';
import { keepOnlyAllowed } from './surroundings/allowed';
import { bridgeToHost } from './surroundings/bridge';
import { fixDates } from './surroundings/dates';
import { fixLocale } from './surroundings/locale';
import { fixRadixDigits } from './surroundings/radix';
import { define, type Realm } from './surroundings/realm';
import { fixSorting } from './surroundings/sort';

/** Gives a global object the engine's API, and leaves it nothing that differs from run to run. */
export function installGlobals(scope: object, engine: Engine, print: Print): void {
  const realm = scope as Realm;
  const milliseconds = (): number => engine.time * 1000;
  const now = (): number => START_OF_TIME * 1000 + Math.floor(milliseconds());
  keepOnlyAllowed(realm);
  Object.assign(realm.Math, portableMath, { random: () => engine.random.float() });
  fixDates(realm, now);
  fixLocale(realm, now);
  fixRadixDigits(realm);
  if (realm !== globalThis) bridgeToHost(realm);
  for (const each of [realm, globalThis]) {
    // A script also sorts the lists that the engine makes.
    fixSorting(each);
    // The engine's own frames can fill the default ten before the script's first.
    Object.assign(each.Error, { stackTraceLimit: 50 });
  }

  const globals = {
    ...api,
    an: engine,
    console: createConsole(print),
    performance: { now: milliseconds },
  };
  for (const [name, value] of Object.entries(globals)) define(realm, name, value);
}
