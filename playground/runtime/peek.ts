// Ways to read a script's values that run none of its getters.
import { Engine } from '../../engine/core/engine';
import { isReadable, markReadable } from '../../engine/core/readable';
import { Animation } from '../../engine/graphics/animation';
import { Layer } from '../../engine/graphics/layer';
import { Camera } from '../../engine/motion/camera';
import { Spring } from '../../engine/motion/spring';

/** Stands for the value of a getter that was not run. */
export const UNREAD = Symbol('unread');

/** The getters of the engine's classes that are worth showing as fields. None changes anything. */
const SHOWN_GETTERS = [
  [Engine, ['time', 'timeScale', 'width', 'height']],
  [Camera, ['zoom', 'rotation']],
  [Layer, ['width', 'height']],
  [Spring, ['target', 'velocity', 'frequency', 'bounce']],
  [Animation, ['frame', 'playing', 'finished']],
] as const;

for (const [{ prototype }, keys] of SHOWN_GETTERS) {
  for (const key of keys) markReadable(Object.getOwnPropertyDescriptor(prototype, key)!.get!);
}

/** `object[key]`, or {@link UNREAD}. */
export function peek(object: unknown, key: PropertyKey): unknown {
  for (let holder = object; holder; holder = Object.getPrototypeOf(holder)) {
    const found = Object.getOwnPropertyDescriptor(holder, key);
    if (!found) continue;
    if (!found.get) return found.value;
    return isReadable(found.get) ? found.get.call(object) : UNREAD;
  }
}

export function peekText(object: unknown, key: PropertyKey): string {
  const value = peek(object, key);
  return typeof value === 'string' ? value : '';
}

export function classOf(value: object): string {
  return peekText(peek(Object.getPrototypeOf(value), 'constructor'), 'name') || 'Object';
}

/** `Map`, `Error` and the like. A script's built-in classes are not the host's in Node. */
export function builtInOf(value: object): string {
  if (Symbol.toStringTag in value) return peekText(value, Symbol.toStringTag);
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

export function shownGetters(value: object): readonly string[] {
  return SHOWN_GETTERS.find(([type]) => value instanceof type)?.[1] ?? [];
}
