import type { Engine } from './engine';

/** The running game: the root of the object tree, and the way to layers, input and physics. */
export let an: Engine;

/** A simulation calls this before it runs any script code, so several can share one thread. */
export function makeCurrent(engine: Engine): void {
  an = engine;
}
