import { Type } from './c-api';
import type { Machine } from './machine';

export const MAX_MEGABYTES = 256;
/** Each block starts with a double that says when it was made. */
const STAMP = 8;

/** Lua's allocator. It keeps to a limit, and numbers what it makes, so that keys can be put in order of age. */
export class Heap {
  /** The C function to give to Lua. */
  readonly allocator: number;
  #bytes = 0;
  /** Whether the last request was turned down. */
  exhausted = false;

  #made = 0;
  #lastThread = 0;
  /** A coroutine's address lies this far into its block. */
  #threadOffset = 0;

  constructor(private readonly machine: Machine) {
    this.allocator = machine.addFunction((_data, block, oldSize, size) =>
      block === 0 ? this.#create(oldSize, size >>> 0) : this.#resize(block, oldSize, size >>> 0),
    );
  }

  /** Call it once with a coroutine that has just been made. */
  measureThread(thread: number): void {
    this.#threadOffset = thread - this.#lastThread;
  }

  nextStamp(): number {
    return ++this.#made;
  }

  /** Of a table, a closure or a coroutine. */
  stampOf(type: Type, address: number): number {
    const block = type === Type.Thread ? address - this.#threadOffset : address;
    return this.machine.view.getFloat64(block - STAMP, true);
  }

  #create(type: Type, size: number): number {
    if (size === 0 || !this.#grant(size)) return 0;
    const block = this.machine.api.malloc(size + STAMP) + STAMP;
    this.machine.view.setFloat64(block - STAMP, ++this.#made, true);
    if (type === Type.Thread) this.#lastThread = block;
    return block;
  }

  #resize(block: number, oldSize: number, size: number): number {
    const { api } = this.machine;
    if (!this.#grant(size - oldSize)) return 0;
    if (size > 0) return api.realloc(block - STAMP, size + STAMP) + STAMP;
    api.free(block - STAMP);
    return 0;
  }

  #grant(change: number): boolean {
    this.exhausted = change > 0 && this.#bytes + change > MAX_MEGABYTES << 20;
    if (!this.exhausted) this.#bytes += change;
    return !this.exhausted;
  }
}
