export interface Entry {
  name: string;
  /** In ticks. */
  delay: number;
  /** How often it is meant to fire. */
  times: number;
  /** The name of an entry that this one's callback cancels. */
  cancels?: string;
  waited: number;
  fired: number;
  cancelled: boolean;
}

export type Plan = Pick<Entry, 'name' | 'delay' | 'times' | 'cancels'>;

/** Something that the loop has just done. Slots count from 0 here, and are shown from 1. */
export interface Step {
  did: 'wait' | 'fire' | 'cancel' | 'note' | 'remove';
  slot: number;
  entry: Entry;
}

/** The log's timer, cut down to its loop. How to `cancel` is left to a subclass. */
export abstract class TimerList {
  readonly entries: Entry[];
  /** The slots that will be removed once the walk is over. */
  readonly noted: number[] = [];

  constructor(plans: Plan[]) {
    this.entries = plans.map((plan) => ({ ...plan, waited: 0, fired: 0, cancelled: false }));
  }

  abstract cancel(slot: number): void;

  /** One tick. It is a generator only so that it can be stopped after each step and looked at. */
  *tick(): Generator<Step, void> {
    const { entries, noted } = this;
    for (let slot = 0; slot < entries.length; slot++) {
      const entry = entries[slot];
      if (!entry.cancelled) yield* this.#advance(slot, entry);
      if (entry.cancelled || entry.fired >= entry.times) {
        noted.push(slot);
        yield { did: 'note', slot, entry };
      }
    }
    // From the back, so that one removal does not move the slots of the others.
    for (let slot = noted.pop(); slot !== undefined; slot = noted.pop()) {
      const [entry] = entries.splice(slot, 1);
      if (entry) yield { did: 'remove', slot, entry };
    }
  }

  *#advance(slot: number, entry: Entry): Generator<Step, void> {
    if (++entry.waited < entry.delay) return yield { did: 'wait', slot, entry };
    if (++entry.fired < entry.times) entry.waited = 0;
    yield { did: 'fire', slot, entry };

    const target = this.entries.find(({ name }) => name === entry.cancels);
    if (!target) return;
    this.cancel(this.entries.indexOf(target));
    yield { did: 'cancel', slot, entry: target };
  }
}
