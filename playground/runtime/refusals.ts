export const USE_THE_TIMER =
  'A game keeps its own time, so that a run can be repeated: use an.timer.after or an.timer.every';

const IN_REAL_TIME = [
  'setTimeout',
  'setInterval',
  'setImmediate',
  'requestAnimationFrame',
  'queueMicrotask',
  'Promise',
];
const OUTSIDE_THE_RUN = ['postMessage', 'Worker', 'WeakRef', 'FinalizationRegistry'];

/** The globals that would let a run depend on more than its project, seed and input, with advice. */
export const REFUSED_GLOBALS: readonly (readonly [name: string, advice: string])[] = [
  ...IN_REAL_TIME.map((name) => [name, USE_THE_TIMER] as const),
  ...OUTSIDE_THE_RUN.map(
    (name) => [name, 'A run depends only on its code, seed and input'] as const,
  ),
  ['crypto', 'Use an.random, which follows the seed'],
];
