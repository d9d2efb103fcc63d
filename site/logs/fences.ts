const OPENING = / {0,3}(`{3,}(?!`)|~{3,}(?!~))[^`\n]*\n/y;
const CLOSING = /^ {0,3}(`{3,}|~{3,})[ \t]*(?:\n|$)/gm;

/** Gives the whole of the fence that opens at a place in a text, if it closes. */
export function fencesIn(text: string): (at: number) => string | undefined {
  /** Where each kind of closing last stands. Searching for one that never comes would be quadratic. */
  let lastClosings: [marks: string, index: number][] | undefined;
  return (at) => {
    OPENING.lastIndex = at;
    const marks = OPENING.exec(text)?.[1];
    if (!marks) return undefined;
    const start = OPENING.lastIndex;
    CLOSING.lastIndex = 0;
    lastClosings ??= [...new Map(Array.from(text.matchAll(CLOSING), (m) => [m[1], m.index]))];
    if (!lastClosings.some(([each, index]) => index >= start && each.startsWith(marks)))
      return undefined;
    CLOSING.lastIndex = start;
    while (!CLOSING.exec(text)![1].startsWith(marks));
    return text.slice(at, CLOSING.lastIndex);
  };
}
