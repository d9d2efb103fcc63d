/** The key of state that only the engine may touch. A symbol cannot clash with a script's fields. */
export const internal = Symbol('internal');

/** Called on an object when it becomes a descendant of `an`. */
export const onJoin = Symbol('onJoin');

/** Called on a dead object at the end of the tick, after every `destroy()`. */
export const onLeave = Symbol('onLeave');
