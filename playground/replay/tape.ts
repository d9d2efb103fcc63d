import type { InputEvent, TuningValue } from '../../engine/input/events';
import type { TuningValues } from '../../engine/ui/panel';
import { decodeInput, encodeInput } from './input-codec';
import { HASH_EVERY, type Divergence, type Replay, type TimedInput } from './replay';

/** A recording in use: it grows as the reader plays, and is cut where they take over. */
export class Tape {
  /** The last recorded tick. */
  length = 0;
  /** In order. An entry is never changed, so copies of a tape can share it. */
  #inputs: TimedInput[] = [];
  /** The entries that move a control. */
  #moves: TimedInput[] = [];
  #hashes = new Map<number, string>();
  /** The controls after so many moves. Playing asks on every frame, and carries on from here. */
  #tuned: { moves: number; values: Map<string, TuningValue | undefined> } | undefined;

  constructor(
    readonly seed: number,
    /** Where the controls stand at the start. */
    readonly tuning: TuningValues,
  ) {}

  /** Throws if the replay's input is damaged. */
  static from({ seed, tuning, ticks, input, hashes }: Replay): Tape {
    const tape = new Tape(seed, tuning);
    for (const entry of decodeInput(input, ticks)) tape.#add(entry);
    tape.length = ticks;
    tape.#hashes = new Map(hashes);
    return tape;
  }

  /** Its first `ticks` ticks. */
  toReplay(ticks = this.length): Replay {
    const { seed, tuning } = this;
    const hashes = hashedTicks(ticks).flatMap((tick): Replay['hashes'] => {
      const hash = this.#hashes.get(tick);
      return hash === undefined ? [] : [[tick, hash]];
    });
    return { seed, tuning, ticks, input: encodeInput(this.between(0, ticks)), hashes };
  }

  /** Gives the tick after the last one its input. */
  record(events: InputEvent[]): void {
    if (events.length > 0) this.#add([this.length + 1, events]);
  }

  /** The input of the ticks after `from`, up to and including `to`. */
  between(from: number, to: number): TimedInput[] {
    return this.#inputs.slice(this.#countUpTo(from), this.#countUpTo(to));
  }

  /** Forgets all that comes after a tick. */
  cut(tick: number): void {
    this.length = tick;
    this.#inputs.length = this.#countUpTo(tick);
    this.#moves = this.#moves.filter(([at]) => at <= tick);
    this.#tuned = undefined;
    this.#forgetHashesAfter(tick);
  }

  /** Where the controls stand after a tick. */
  tuningAt(tick: number): TuningValues {
    if (!this.#tuned || this.#moves[this.#tuned.moves - 1]?.[0] > tick)
      this.#tuned = { moves: 0, values: new Map(Object.entries(this.tuning)) };
    const tuned = this.#tuned;
    while (this.#moves[tuned.moves]?.[0] <= tick) {
      for (const event of this.#moves[tuned.moves++][1])
        if (event.type === 'tune') tuned.values.set(event.name, event.value);
    }
    return definedOnly(tuned.values);
  }

  /** The controls that a project sets to something other than where this recording leaves them. */
  overruledBy(tuning: TuningValues): string[] {
    const last = this.tuningAt(this.length);
    return Object.keys(tuning).filter((name) => tuning[name] !== last[name]);
  }

  /**
   * The same input for a run with a different past, and so with no hashes. The `pinned` controls
   * stand where `tuning` has them from the start, and never move.
   */
  rewritten(seed: number, pinned: readonly string[], tuning: TuningValues): Tape {
    const given = new Map(Object.entries(tuning));
    const values = new Map<string, TuningValue | undefined>(Object.entries(this.tuning));
    for (const name of pinned) values.set(name, given.get(name));
    const tape = new Tape(seed, definedOnly(values));
    const moves = new Set(pinned.length > 0 ? this.#moves : []);
    const stays = (event: InputEvent): boolean =>
      event.type !== 'tune' || !pinned.includes(event.name);
    for (const entry of this.#inputs) {
      const kept: TimedInput = moves.has(entry) ? [entry[0], entry[1].filter(stays)] : entry;
      if (kept[1].length > 0) tape.#add(kept);
    }
    tape.length = this.length;
    return tape;
  }

  /** Takes another tape's input, and returns the last tick up to which the two were the same. */
  follow(other: Tape): number {
    const [mine, theirs] = [this.#inputs, other.#inputs];
    const same = (a: TimedInput, b: TimedInput | undefined): boolean =>
      a === b || JSON.stringify(a) === JSON.stringify(b);
    let index = 0;
    while (index < mine.length && same(mine[index], theirs[index])) index++;
    const parting = Math.min(mine[index]?.[0] ?? Infinity, theirs[index]?.[0] ?? Infinity);
    const agreed = Math.min(parting - 1, this.length, other.length);
    this.cut(agreed);
    for (const entry of other.between(agreed, Infinity)) this.#add(entry);
    this.length = other.length;
    return agreed;
  }

  hasHash(tick: number): boolean {
    return this.#hashes.has(tick);
  }

  /** Notes the hash that a tick came to. If the tape had another, it follows the run from there on. */
  check(tick: number, hash: string): Divergence | undefined {
    const expected = this.#hashes.get(tick) ?? hash;
    this.#hashes.set(tick, hash);
    if (expected === hash) return undefined;
    this.#forgetHashesAfter(tick);
    return { from: Math.floor((tick - 1) / HASH_EVERY) * HASH_EVERY, to: tick };
  }

  #add(entry: TimedInput): void {
    this.#inputs.push(entry);
    if (entry[1].some(({ type }) => type === 'tune')) this.#moves.push(entry);
  }

  #countUpTo(tick: number): number {
    let [low, high] = [0, this.#inputs.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#inputs[middle][0] <= tick) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #forgetHashesAfter(tick: number): void {
    for (const at of this.#hashes.keys()) if (at > tick) this.#hashes.delete(at);
  }
}

/** The ticks whose hashes a replay of this length carries. */
export function hashedTicks(length: number): number[] {
  const count = Math.ceil(length / HASH_EVERY);
  return Array.from({ length: count }, (_, index) => Math.min((index + 1) * HASH_EVERY, length));
}

function definedOnly(values: Map<string, TuningValue | undefined>): TuningValues {
  return Object.fromEntries(
    [...values].filter((entry): entry is [string, TuningValue] => entry[1] !== undefined),
  );
}
