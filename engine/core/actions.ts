import type { GameObject } from './game-object';

/** Runs once a tick with its owner and the tick's length in seconds. Return `true` to end it. */
export type Action<T> = (self: T, dt: number) => unknown;

interface Entry {
  name: string | undefined;
  run: Action<never>;
  done: boolean;
}

/** One object's actions for one phase, in the order they were added. */
export class ActionList {
  #entries: Entry[] = [];

  add(name: string | undefined, run: Action<never>): void {
    const entry = { name, run, done: false };
    const slot = name === undefined ? -1 : this.#entries.findIndex((old) => old.name === name);
    if (slot < 0) this.#entries.push(entry);
    else this.#entries[slot] = entry;
  }

  run(owner: GameObject, dt: number): void {
    const count = this.#entries.length;
    let anyDone = false;
    for (let i = 0; i < count && !owner.dead; i++) {
      const entry = this.#entries[i];
      if (entry.run(owner as never, dt) === true) anyDone = entry.done = true;
    }
    if (anyDone) this.#entries = this.#entries.filter((entry) => !entry.done);
  }
}
