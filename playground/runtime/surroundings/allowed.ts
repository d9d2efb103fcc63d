import * as portableMath from '../../../engine/math/portable';
import { REFUSED_GLOBALS, REFUSED_MEMBERS, WRITE_CODE_OUT } from '../refusals';
import { define, replaceClass, type Realm } from './realm';

/** The language as of ES2023, less what depends on time or memory, and a few helpers of the web's. */
export const ALLOWED_GLOBALS =
  `globalThis self undefined NaN Infinity isFinite isNaN parseFloat parseInt
  decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape Object Function Array
  Boolean Number BigInt String Symbol RegExp Date Map Set WeakMap WeakSet Proxy Reflect JSON Math
  Intl Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError
  ArrayBuffer DataView Int8Array Int16Array Int32Array Uint8Array Uint8ClampedArray Uint16Array
  Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array WebAssembly structuredClone
  TextEncoder TextDecoder URL URLSearchParams atob btoa`.split(/\s+/);

const MEMBERS = {
  // Those whose results the language fixes, and those that are replaced.
  Math: `E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2 abs ceil clz32 floor fround imul max min round sign
    sqrt trunc random ${Object.keys(portableMath).join(' ')}`,
  Intl: `Collator DateTimeFormat DisplayNames ListFormat Locale NumberFormat PluralRules
    RelativeTimeFormat Segmenter getCanonicalLocales`,
  // Box2D throws this.
  WebAssembly: 'RuntimeError',
};

/**
 * Leaves only what is known to be the same everywhere, so that what a browser adds next year is
 * gone too. In a worker the host loses the rest as well: it must take what it needs beforehand.
 */
export function keepOnlyAllowed(realm: Realm): void {
  // The host's message ports inherit from this too.
  const shared = realm.EventTarget?.prototype;
  for (let at = realm; at !== realm.Object.prototype; at = Object.getPrototypeOf(at)) {
    for (const name of namesBesides(at, [...ALLOWED_GLOBALS, 'constructor'])) {
      const deleted = at !== shared && Reflect.deleteProperty(at, name);
      if (!deleted) define(realm, name, undefined);
    }
  }
  for (const [name, advice] of REFUSED_GLOBALS) {
    Object.defineProperty(realm, name, {
      get: refusing(name, advice),
      // A script may have a use of its own for the name.
      set: (value) => define(realm, name, value),
      configurable: true,
    });
  }

  // A refused member is overwritten and not deleted: V8 is slow with an object that has lost one.
  for (const [owner, refusals] of Object.entries(REFUSED_MEMBERS)) {
    const holder = Reflect.get(realm, owner);
    for (const [name, advice] of refusals)
      define(holder, name, refusing(`${owner}.${name}`, advice));
  }
  for (const [owner, allowed] of Object.entries(MEMBERS)) {
    const holder = Reflect.get(realm, owner);
    const refused = (REFUSED_MEMBERS[owner] ?? []).map(([name]) => name);
    for (const name of namesBesides(holder, [...allowed.split(/\s+/), ...refused]))
      delete holder[name];
  }
  Reflect.deleteProperty(realm.Date.prototype, 'toTemporalInstant');
  const refuseText = refusing('Function()', WRITE_CODE_OUT);
  replaceClass(realm, 'Function', { apply: refuseText, construct: refuseText });
}

function namesBesides(holder: object, kept: readonly string[]): string[] {
  return Object.getOwnPropertyNames(holder).filter((name) => !kept.includes(name));
}

function refusing(what: string, advice: string): () => never {
  // Not an arrow, so that `new` gets the same answer.
  return function () {
    throw new Error(`${what} is not available. ${advice}`);
  };
}
