import type { Row } from '../runtime/rows';

/** What a key does in a tree: go to the row of this index, act on the current one, or nothing. */
export function stepInTree(
  { key, ctrlKey, metaKey, altKey }: KeyboardEvent,
  rows: readonly Row[],
  current: number,
  open: boolean,
): number | 'activate' | undefined {
  if (ctrlKey || metaKey || altKey || rows.length === 0) return undefined;
  const { depth, opens } = rows[current];
  const last = rows.length - 1;
  switch (key) {
    case 'ArrowDown':
      return Math.min(last, current + 1);
    case 'ArrowUp':
      return Math.max(0, current - 1);
    case 'Home':
      return 0;
    case 'End':
      return last;
    case 'ArrowRight':
      if (opens && !open) return 'activate';
      return rows[current + 1]?.depth > depth ? current + 1 : current;
    case 'ArrowLeft': {
      if (opens && open) return 'activate';
      const parent = rows.findLastIndex((row, index) => index < current && row.depth < depth);
      return parent < 0 ? current : parent;
    }
    case 'Enter':
    case ' ':
      return 'activate';
  }
}
