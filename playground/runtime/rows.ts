import type { SourceLocation } from '../compiler/program';

export const MAX_ROWS = 600;
export const MAX_ROW_TEXT = 200;
export const ROW_KINDS = ['string', 'constant', 'function', 'object', 'note'] as const;

/** One line of a tree of values or objects. A tree travels as its rows, from the top down. */
export interface Row {
  depth: number;
  key: string;
  text: string;
  kind: (typeof ROW_KINDS)[number];
  /** Whether it has rows under it, sent or not. */
  opens?: boolean;
  /** The line of code that it leads to. */
  at?: SourceLocation;
}

/** A row of a running game, whose `id` stays the same from one look to the next. */
export interface LiveRow extends Row {
  id: string;
}

/** A row before it is sent. What is under it is read only when asked for. */
export interface Branch extends Omit<Row, 'depth' | 'opens'> {
  children?: () => Branch[];
  /** What tells it from its siblings, if not its key. */
  step?: string;
  /** Set if it is the same thing wherever it is listed. */
  id?: string;
}

const PAGE = 100;

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

export function toRow({ key, text, kind, at }: Branch, depth: number): Row {
  return {
    depth,
    key: shortened(key, MAX_ROW_TEXT),
    text: shortened(text, MAX_ROW_TEXT),
    kind,
    at,
  };
}

export function note(text: string, key = ''): Branch {
  return { key, text, kind: 'note' };
}

/** The first hundred of a list, and then a row that opens on the rest in ranges. */
export function paged(count: number, slice: (from: number, to: number) => Branch[]): Branch[] {
  if (count <= PAGE) return slice(0, count);
  const ranges = (from: number, to: number): Branch[] => {
    if (to - from <= PAGE) return slice(from, to);
    let size = PAGE;
    while (size * PAGE < to - from) size *= PAGE;
    return Array.from({ length: Math.ceil((to - from) / size) }, (_, index) => {
      const start = from + index * size;
      const end = Math.min(to, start + size);
      return {
        ...note(`${start} to ${end - 1}`),
        step: `from ${start}`,
        children: () => ranges(start, end),
      };
    });
  };
  const rest = {
    ...note(`… ${count - PAGE} more`),
    step: '…',
    children: () => ranges(PAGE, count),
  };
  return [...slice(0, PAGE), rest];
}
