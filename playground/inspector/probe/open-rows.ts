import type { GameObject } from '../../../engine/core/game-object';
import { Hasher } from '../../../engine/core/hash';
import { MAX_ROWS, note, toRow, type Branch, type LiveRow } from '../../runtime/rows';
import type { ObjectsWatch } from './watch';

export interface ObjectRows {
  tree: LiveRow[];
  title: string;
  fields: LiveRow[];
}

/** What the inspector lists as a game's objects. */
export interface ObjectSource {
  readonly count: number;
  /** What to outline for the chosen one, if it is anywhere. */
  readonly marked: GameObject | undefined;
  read(watch: ObjectsWatch): ObjectRows;
}

export function openRows(roots: Branch[], open: ReadonlySet<string>, rootId: string): LiveRow[] {
  const rows: LiveRow[] = [];
  const add = (branches: Branch[], depth: number, parentId: string): void => {
    for (const branch of branches) {
      if (rows.length === MAX_ROWS) return;
      const { children, id = digest(parentId, branch.step ?? branch.key) } = branch;
      rows.push({ ...toRow(branch, depth), id, opens: Boolean(children) });
      if (children && open.has(id)) add(children(), depth + 1, id);
    }
  };
  add(roots, 0, rootId);
  if (rows.length === MAX_ROWS) {
    rows[MAX_ROWS - 1] = { ...toRow(note('… close some rows to see the rest'), 0), id: 'end' };
  }
  return rows;
}

/** An id that is short at any depth. */
export function digest(parentId: string, step: string): string {
  const hasher = new Hasher();
  hasher.string(parentId);
  hasher.string(step);
  return hasher.digest();
}
