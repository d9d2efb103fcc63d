import { parse } from 'valibot';
import type { LiveRow } from '../runtime/rows';
import { detailRows } from '../sandbox/protocol';

/** The rows of a console line, which came from the sandbox unchecked. */
export function readDetail(detail: string): LiveRow[] {
  try {
    return parse(detailRows, JSON.parse(detail)).map((row, index) => ({
      ...row,
      id: String(index),
    }));
  } catch {
    return [{ id: '0', depth: 0, key: '', text: 'These details make no sense.', kind: 'note' }];
  }
}

/** The rows that are under no closed one. */
export function visibleRows(rows: LiveRow[], open: ReadonlySet<string>): LiveRow[] {
  let deepestShown = 0;
  return rows.filter(({ id, depth }) => {
    if (depth > deepestShown) return false;
    deepestShown = open.has(id) ? depth + 1 : depth;
    return true;
  });
}

export function toggle<Id>(open: Set<Id>, id: Id): void {
  if (!open.delete(id)) open.add(id);
}
