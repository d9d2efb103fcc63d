import { argumentCountOf, header, Op, opOf } from './commands';
import type { ShaderCall } from './frame';
import type { Resource } from './resources';

/** 64 MB: about a million shapes. Only a loop that never ends gets there. */
const MAX_LENGTH = 1 << 23;

/** One layer's commands for one tick, in a buffer that is reused so that drawing allocates nothing. */
export class DrawList {
  values = new Float64Array(256);
  length = 0;
  calls: ShaderCall[] = [];
  readonly resources: Resource[] = [];
  readonly #indices = new Map<Resource, number>();
  #lastIndex = 0;
  /** It is written over and not emptied, since an emptied array gives up its memory. */
  readonly #strings: string[] = [];
  #stringCount = 0;

  /** Starts a command, and returns where its arguments go. Read `values` afterwards: it may grow. */
  begin(op: Op, argumentCount: number): number {
    const at = this.length + 1;
    const end = at + argumentCount;
    if (end > this.values.length) this.#grow(end);
    this.values[at - 1] = header(op, argumentCount);
    this.length = end;
    return at;
  }

  /** Adds a command of up to seven arguments. They are spelt out because a rest array allocates. */
  add(op: Op, count: number, a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0): void {
    if (this.length + 8 > this.values.length) this.#grow(this.length + 8);
    const at = this.begin(op, count);
    const { values } = this;
    values[at] = a;
    values[at + 1] = b;
    values[at + 2] = c;
    values[at + 3] = d;
    values[at + 4] = e;
    values[at + 5] = f;
    values[at + 6] = g;
  }

  setPair(at: number, first: number, second: number): void {
    this.values[at] = first;
    this.values[at + 1] = second;
  }

  /** Returns the number by which a command refers to it. */
  addString(text: string): number {
    this.#strings[this.#stringCount] = text;
    return this.#stringCount++;
  }

  copyStrings(): string[] {
    return this.#strings.slice(0, this.#stringCount);
  }

  /** The number by which this list's commands refer to a resource. */
  indexOf(resource: Resource): number {
    return this.resources[this.#lastIndex] === resource ? this.#lastIndex : this.#lookUp(resource);
  }

  /** Whether it holds more than the blend mode that it starts each tick with. */
  drawsAnything(): boolean {
    for (let at = 0; at < this.length; at += 1 + argumentCountOf(this.values[at])) {
      if (opOf(this.values[at]) !== Op.blend) return true;
    }
    return false;
  }

  /** How many commands it holds. */
  count(): number {
    let count = 0;
    for (let at = 0; at < this.length; at += 1 + argumentCountOf(this.values[at])) count++;
    return count;
  }

  clear(): void {
    this.length = this.#stringCount = 0;
    // Most lists have none of these, and emptying them is slow even then.
    if (this.calls.length + this.resources.length === 0) return;
    this.calls.length = this.resources.length = 0;
    this.#indices.clear();
  }

  #lookUp(resource: Resource): number {
    let index = this.#indices.get(resource);
    if (index === undefined)
      this.#indices.set(resource, (index = this.resources.push(resource) - 1));
    return (this.#lastIndex = index);
  }

  #grow(needed: number): void {
    if (needed > MAX_LENGTH) {
      throw new RangeError('Too much was drawn on one layer in one tick: about a million shapes');
    }
    const grown = new Float64Array(Math.min(MAX_LENGTH, needed * 2));
    grown.set(this.values);
    this.values = grown;
  }
}
