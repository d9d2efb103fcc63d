import type { Entry } from './timer-entries';

/**
 * A timer's entries in order. They are linked, since most timers have one or two, and a map for each
 * of thousands of timers does not fit in the processor's cache.
 */
export class EntryList {
  first: Entry | undefined;
  #last: Entry | undefined;
  #named: Map<string, Entry> | undefined;

  find(name: string): Entry | undefined {
    const entry = this.#named?.get(name);
    return entry?.done ? undefined : entry;
  }

  /** It ends the entry of its name, and takes that one's place unless it had ended already. */
  add(entry: Entry): void {
    const { name } = entry;
    const replaced = name === undefined ? undefined : this.#named?.get(name);
    const prior = replaced && !replaced.done ? replaced : this.#last;
    this.#join(entry, prior?.next);
    this.#join(prior, entry);
    entry.listed = true;
    if (replaced) this.remove(replaced);
    if (name !== undefined) (this.#named ??= new Map()).set(name, entry);
  }

  remove(entry: Entry): void {
    if (!entry.listed) return;
    entry.listed = false;
    entry.done = true;
    this.#join(entry.prior, entry.next);
    if (entry.name !== undefined) this.#named!.delete(entry.name);
  }

  #join(prior: Entry | undefined, next: Entry | undefined): void {
    if (prior) prior.next = next;
    else this.first = next;
    if (next) next.prior = prior;
    else this.#last = prior;
  }
}
