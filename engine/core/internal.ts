/** The key of state that only the engine may touch. A symbol cannot clash with a script's fields. */
export const internal = Symbol('internal');

/** Called on an object when it becomes a descendant of `an`. */
export const onJoin = Symbol('onJoin');

/** Called on a dead object at the end of the tick, after every `destroy()`. */
export const onLeave = Symbol('onLeave');

/** What a script that drives a camera or a timer by hand needs of it. A subclass may use any plain name. */
export const move = Symbol('move');
export const viewFor = Symbol('viewFor');
export const runRound = Symbol('runRound');
export const enrol = Symbol('enrol');
