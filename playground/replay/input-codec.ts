// The format is described in docs/sharing.mdx. Recordings that exist must open for ever.
import { fromUint8Array, toUint8Array } from 'js-base64';
import type { InputEvent } from '../../engine/input/events';
import { ProjectError } from '../project/project';
import { eventOf, exactJson, rowOf, type EventRow } from './event-row';
import type { TimedInput } from './replay';
import { cutOff, VarintReader, VarintWriter } from './varints';

const VERSION = 1;
/** An hour in which the mouse and two sticks move on every frame is less than this. */
export const MAX_INPUT_CHARACTERS = 8_000_000;
export const MAX_EVENTS = 2_000_000;
const MAX_EVENTS_IN_TICK = 10_000;
/** Every control of every device, and a full panel, make less than half of this. */
const MAX_KINDS = 2000;
/** Finding a kind costs its rank. Play keeps to a few kinds, and comes nowhere near this sum. */
const MAX_RANKS = 50 * MAX_EVENTS;
/** A control's name is stored once, and is spelt out in each of its events. A file could hold no more. */
const MAX_NAME_CHARACTERS = 64 * 1024 * 1024;
const TOO_MANY_KINDS = `it has over ${MAX_KINDS} kinds of event`;
const TOO_MANY_RANKS = 'it uses too many controls at once';
/** An event's gap in frames and its rank share a byte. What passes these goes in another column. */
const [TOP_GAP, TOP_RANK] = [27, 8];
/** How many of the last fields of an event's row are measurements, which change little by little. */
const MEASURED = new Map(Object.entries({ move: 2, touch: 2, drag: 2, wheel: 1, axis: 1 }));

export const NEWER_REPLAY = 'The replay was made by a newer version of the site.';

/** What events have in common: their row without its measurements, or a control that changes over. */
interface Kind {
  name: string | unknown[];
  held: boolean;
  /** Each measurement's last value, and its last change, which is expected to come again. */
  last: number[];
  change: number[];
}

const newKind = (name: Kind['name']): Kind => ({ name, held: false, last: [0, 0], change: [0, 0] });

/** Text that is safe in JSON and in a link. Like stands beside like in it, so it deflates well. */
export function encodeInput(inputs: readonly TimedInput[]): string {
  const steps: number[] = [];
  const [excess, ...measures] = Array.from({ length: 3 }, () => new VarintWriter());
  const capped = (value: number, top: number): number => {
    if (value >= top) excess.write(value - top);
    return Math.min(value, top);
  };
  const kinds = new Map<string, Kind>();
  const recent: Kind[] = [];
  const values: string[] = [];
  const kindNamed = (name: Kind['name']): Kind => {
    const key = JSON.stringify(name);
    if (!kinds.has(key)) recent.push(kinds.set(key, newKind(name)).get(key)!);
    if (kinds.size > MAX_KINDS) throw damagedReplay(TOO_MANY_KINDS);
    return kinds.get(key)!;
  };

  let [lastTick, ranks] = [-1, 0];
  for (const [tick, events] of inputs) {
    if (tick % 2 !== 1 || tick <= lastTick) {
      throw new RangeError(`Input goes on odd ticks, in order, and cannot go on tick ${tick}.`);
    }
    for (const event of events) {
      const row = rowOf(event);
      if (event.type === 'tune') values.push(exactJson(row.pop() as EventRow[1]));
      const measured = row.splice(row.length - (MEASURED.get(event.type) ?? 0)) as number[];
      const control = 'control' in event ? kindNamed(event.control) : undefined;
      const changesOver = control && control.held !== (event.type === 'down');
      const kind = changesOver ? control : kindNamed(row);
      if (changesOver) kind.held = !kind.held;
      const rank = recent.indexOf(kind);
      if ((ranks += rank) > MAX_RANKS) throw damagedReplay(TOO_MANY_RANKS);
      steps.push(capped((tick - lastTick) / 2, TOP_GAP) + capped(rank, TOP_RANK) * (TOP_GAP + 1));
      lastTick = tick;
      bringForward(recent, rank);
      measured.forEach((value, index) => {
        const surprise = value - kind.last[index] - kind.change[index];
        measures[index].writeSigned(surprise);
        measure(kind, index, surprise);
      });
    }
  }

  const words = new TextEncoder().encode(`[[${[...kinds.keys()].join()}],[${values.join()}]]`);
  const columns = [[...words], steps, ...[excess, ...measures].map(({ bytes }) => bytes)];
  const head = new VarintWriter();
  for (const number of [VERSION, ...columns.map(({ length }) => length)]) head.write(number);
  return fromUint8Array(new Uint8Array(head.bytes.concat(...columns)), true);
}

/** Throws a `ProjectError` if the text is damaged, or holds input for a tick past `ticks`. */
export function decodeInput(text: string, ticks: number): TimedInput[] {
  if (text.length > MAX_INPUT_CHARACTERS) {
    throw new ProjectError('The replay is too large: the limit is 6 MB of input.');
  }
  try {
    const columns = columnsOf(text);
    if (columns) return readColumns(columns, ticks);
  } catch (error) {
    // Bytes that are not the JSON that they should be throw errors of other kinds.
    throw damagedReplay(error instanceof ProjectError ? error.message : undefined);
  }
  throw new ProjectError(NEWER_REPLAY);
}

export function damagedReplay(cause = cutOff().message): ProjectError {
  return new ProjectError(`The replay is damaged: ${cause}.`);
}

/** Nothing, if the format is a later one. */
function columnsOf(text: string): Uint8Array[] | undefined {
  if (/[^\w-]/.test(text)) throw cutOff();
  const reader = new VarintReader(toUint8Array(text));
  const version = reader.read();
  if (version > VERSION) return undefined;
  const lengths = Array.from({ length: 5 }, () => reader.read());
  const columns = lengths.map((length) => reader.take(length));
  if (version !== VERSION || !reader.done) throw cutOff();
  return columns;
}

function readColumns([words, steps, ...numbers]: Uint8Array[], ticks: number): TimedInput[] {
  const [names, values] = JSON.parse(new TextDecoder().decode(words)) as [
    Kind['name'][],
    unknown[],
  ];
  if (names.length > MAX_KINDS) throw new ProjectError(TOO_MANY_KINDS);
  if (steps.length > MAX_EVENTS) throw new ProjectError(`it has over ${MAX_EVENTS} events`);
  const readers = numbers.map((bytes) => new VarintReader(bytes));
  const [excess, ...measures] = readers;
  const uncapped = (value: number, top: number): number =>
    value < top ? value : value + excess.read();
  const recent = names.map(newKind);
  let [valuesRead, ranks, spelt] = [0, 0, 0];

  const eventAt = (rank: number): InputEvent => {
    const kind = bringForward(recent, rank);
    if ((ranks += rank) > MAX_RANKS) throw new ProjectError(TOO_MANY_RANKS);
    if (typeof kind.name === 'string') {
      kind.held = !kind.held;
      return eventOf([kind.held ? 'down' : 'up', kind.name]);
    }
    const row = kind.name.slice();
    if (row[0] === 'tune') row.push(values[valuesRead++]);
    for (let index = 0; index < (MEASURED.get(row[0] as string) ?? 0); index++) {
      row.push(measure(kind, index, measures[index].readSigned()));
    }
    return eventOf(row);
  };

  const inputs: TimedInput[] = [];
  let tick = -1;
  for (const step of steps) {
    const gap = uncapped(step % (TOP_GAP + 1), TOP_GAP);
    tick += gap * 2;
    if (tick > ticks) throw new ProjectError(`it has input after its last tick, ${ticks}`);
    if (tick < 0) throw cutOff();
    const event = eventAt(uncapped(Math.floor(step / (TOP_GAP + 1)), TOP_RANK));
    if ('name' in event && (spelt += event.name.length) > MAX_NAME_CHARACTERS)
      throw new ProjectError("its controls' names are too long");
    if (gap > 0) inputs.push([tick, [event]]);
    else if (inputs.at(-1)![1].push(event) > MAX_EVENTS_IN_TICK) {
      throw new ProjectError(`tick ${tick} has over ${MAX_EVENTS_IN_TICK} events`);
    }
  }
  if (valuesRead !== values.length || readers.some(({ done }) => !done)) throw cutOff();
  return inputs;
}

/** Kinds are counted from the latest, so that a release or another move is nearly always 0. */
function bringForward(recent: Kind[], rank: number): Kind {
  if (rank >= recent.length) throw cutOff();
  const kind = recent[rank];
  for (let at = rank; at > 0; at--) recent[at] = recent[at - 1];
  return (recent[0] = kind);
}

function measure({ last, change }: Kind, index: number, surprise: number): number {
  return (last[index] += change[index] += surprise);
}
