import type { Engine } from './engine';

/** The running game: the root of the object tree, and the way to layers, input and physics. */
export let an: Engine;

/** A simulation calls this before it runs any script code, so several can share one thread. */
export function makeCurrent(engine: Engine): void {
  an = engine;
}

/** `an`, for a function that a page might call before it has started any game. */
export function running(call: string): Engine {
  if (!an)
    throw new Error(`${call}: no game has started. Call this inside the function given to start`);
  return an;
}
