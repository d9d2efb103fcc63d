import type { GameObject } from './game-object';

/** A class of game object, used to look up its instances. */
export type ObjectClass<T extends GameObject = GameObject> = abstract new (...args: never) => T;

/** A way to pick objects: by name or tag, or by class. */
export type Selector = string | ObjectClass;

/** The type of the objects that a {@link Selector} picks. */
export type Selected<S extends Selector> = S extends ObjectClass<infer T> ? T : GameObject;
