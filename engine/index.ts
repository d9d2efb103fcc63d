// The engine as a module, for a page of your own: anchor-playground/engine.
import * as portable from './math/portable';

export * from './api';
export type { Script } from './core/simulation';
export type { Game } from './host/game';
export { start, type StartOptions } from './host/start';

/** `Math`, with versions of its approximated functions that give the same bits on every machine. */
export const portableMath: Omit<Math, 'random'> = Object.assign(Object.create(Math), portable, {
  random: undefined,
});
