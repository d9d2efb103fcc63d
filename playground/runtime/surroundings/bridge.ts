import { ALLOWED_GLOBALS } from './allowed';
import type { Realm } from './realm';

/**
 * In Node a script has built-in classes of its own, while what the engine gives it is made of the
 * host's. In a worker they are the same, and so a script must not be able to tell them apart.
 */
export function bridgeToHost(realm: Realm): void {
  const ownOfHost = new Map<unknown, object>();
  const isInstance = Function.prototype[Symbol.hasInstance];
  for (const name of ALLOWED_GLOBALS) {
    const [own, host] = [realm, globalThis].map((scope) => Reflect.get(scope, name));
    if (own === host || !own?.prototype) continue;
    ownOfHost.set(host.prototype, own.prototype);
    Object.defineProperty(own, Symbol.hasInstance, {
      value(this: object, value: unknown): boolean {
        // A subclass inherits this, and has no twin.
        return isInstance.call(this, value) || (this === own && isInstance.call(host, value));
      },
    });
  }
  realm.structuredClone = (value, options) => adopted(structuredClone(value, options), ownOfHost);
}

/** Gives all that a clone holds the script's own classes, so that a date in it keeps to UTC. */
function adopted<T>(clone: T, ownOfHost: ReadonlyMap<unknown, object>): T {
  // A set visits what is added to it while it is being walked.
  const values = new Set<unknown>([clone]);
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    if (value instanceof Map || value instanceof Set) for (const entry of value) values.add(entry);
    else if (!ArrayBuffer.isView(value)) for (const held of Object.values(value)) values.add(held);
    const own = ownOfHost.get(Object.getPrototypeOf(value));
    if (own) Object.setPrototypeOf(value, own);
  }
  return clone;
}
