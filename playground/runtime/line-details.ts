import type { SourceLocation } from '../compiler/program';
import type { Logged } from './console';
import { MAX_DETAIL_LENGTH, type ConsoleLine } from './console-lines';
import { FieldReader, frameBranches, isError } from './fields';
import { MAX_ROWS, note, toRow, type Branch, type Row } from './rows';
import type { Run } from './run';

const MAX_DEPTH = 8;
/** Characters of detail that each tick earns, and the most that can be saved up. */
const EARNED = MAX_DETAIL_LENGTH;
const SAVED = 100 * EARNED;
/** What taking a stack trace counts as. */
const LINE_COST = 200;
const CUT_SHORT = note('… too large to keep: log this part by itself');

/** Finds where a line was logged, and keeps its values as they are now. Lines in a flood get neither. */
export class LineDetails {
  readonly #reader: FieldReader;
  #allowance = SAVED;
  #tick = 0;

  constructor(private readonly run: Run) {
    this.#reader = new FieldReader((stack) => run.locate(stack), false);
  }

  /** Call it from inside the script's call. */
  of(logged: Logged): Pick<ConsoleLine, 'at' | 'detail'> {
    const { tick } = this.run.simulation;
    this.#allowance = Math.min(SAVED, this.#allowance + (tick - this.#tick) * EARNED);
    this.#tick = tick;
    if (this.#allowance <= 0) return {};
    const stack = this.run.here();
    const detail = this.#detail(logged.values, logged.traced ? stack : []);
    this.#allowance -= LINE_COST + (detail?.length ?? 0);
    return { at: stack[0], detail };
  }

  #detail(values: unknown[], stack: SourceLocation[]): string | undefined {
    try {
      const objects = values
        .map((value) => this.#reader.branch('', value))
        .filter(({ children }) => children);
      // The line itself stands for a lone object, and an error's own stack says more than the call's.
      const roots = objects.length === 1 ? objects[0].children!() : objects;
      const rows = snapshot([...roots, ...(values.some(isError) ? [] : frameBranches(stack))]);
      return rows.length > 0 ? JSON.stringify(rows) : undefined;
    } catch {
      // A proxy can throw at any reading, and logging one must not stop the game.
      return undefined;
    }
  }
}

interface Kept {
  row: Row;
  under: Kept[];
}

/** Keeps a level at a time until the room is used, so that what is lost is what lies deepest. */
function snapshot(roots: Branch[]): Row[] {
  const top: Kept[] = [];
  const queue = [{ read: () => roots, into: top, depth: 0 }];
  const sizeOf = (row: Row): number =>
    Math.max(JSON.stringify(row).length + 1, MAX_DETAIL_LENGTH / MAX_ROWS);
  // A row that opens pays ahead for the note that may be all there is under it.
  const noteSize = sizeOf(toRow(CUT_SHORT, MAX_DEPTH));
  let room = MAX_DETAIL_LENGTH - noteSize - 2;
  for (const { read, into, depth } of queue) {
    let whole = room >= 0 && depth < MAX_DEPTH;
    for (const branch of whole ? read() : []) {
      // The rest of a long list is left out, so as not to crowd out what its first items hold.
      const children = branch.kind === 'object' ? branch.children : undefined;
      const row = { ...toRow(branch, depth), opens: children && true };
      room -= sizeOf(row) + (children ? noteSize : 0);
      if (!(whole = room >= 0)) break;
      const under: Kept[] = [];
      into.push({ row, under });
      if (children) queue.push({ read: children, into: under, depth: depth + 1 });
    }
    if (whole) room += noteSize;
    else into.push({ row: toRow(CUT_SHORT, depth), under: [] });
  }
  const flatten = ({ row, under }: Kept): Row[] => [row, ...under.flatMap(flatten)];
  return top.flatMap(flatten);
}
