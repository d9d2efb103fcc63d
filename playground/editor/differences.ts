/** Replaces a stretch of a text. Offsets are those of the text before any edit. */
export interface TextEdit {
  from: number;
  to: number;
  insert: string;
}

/** The editor reads every kind of line break as `\n`, and all offsets count on that. */
export const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, '\n');

/** Small edits that turn one text into another, so that a cursor between them stays where it is. */
export function differences(before: string, after: string, offset = 0): TextEdit[] {
  if (before === after) return [];
  const kept = middleSharedLine(before, after);
  if (!kept) return [trimmedEdit(before, after, offset)];
  const { line, inBefore, inAfter } = kept;
  const rest = inBefore + line.length;
  return [
    ...differences(before.slice(0, inBefore), after.slice(0, inAfter), offset),
    ...differences(before.slice(rest), after.slice(inAfter + line.length), offset + rest),
  ];
}

/** Of the lines that each text has exactly once, the middle one. */
function middleSharedLine(
  before: string,
  after: string,
): { line: string; inBefore: number; inAfter: number } | undefined {
  const theirs = uniqueLines(after);
  const shared = [...uniqueLines(before)].filter(([line]) => theirs.has(line));
  if (shared.length === 0) return undefined;
  const [line, inBefore] = shared[shared.length >> 1];
  return { line, inBefore, inAfter: theirs.get(line)! };
}

function uniqueLines(text: string): Map<string, number> {
  const places = new Map<string, number>();
  for (const { 0: line, index } of text.matchAll(/\S.*\n?/g)) {
    places.set(line, places.has(line) ? -1 : index);
  }
  return new Map([...places].filter(([, index]) => index >= 0));
}

function trimmedEdit(before: string, after: string, offset: number): TextEdit {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shortest && before.at(-1 - end) === after.at(-1 - end)) end++;
  const insert = after.slice(start, after.length - end);
  return { from: offset + start, to: offset + before.length - end, insert };
}
