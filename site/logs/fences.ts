const OPENING = / {0,3}(`{3,}(?!`)|~{3,}(?!~))[^`\n]*\n/y;
const FENCED = / {0,3}((`|~)\2{2,})(?!\2)[^`\n]*\n(?:.*\n)*? {0,3}\1\2*[ \t]*(?:\n|$)/y;

/** Gives the whole of the fence that opens at a place in a text, if it closes. Ask for places in order. */
export function fencesIn(text: string): (at: number) => string | undefined {
  /** A fence that found no end would find none further on, and searching again is quadratic. */
  const unclosed = new Set<string>();
  return (at) => {
    OPENING.lastIndex = FENCED.lastIndex = at;
    const marks = OPENING.exec(text)?.[1];
    if (!marks || unclosed.has(marks)) return undefined;
    const fence = FENCED.exec(text)?.[0];
    if (!fence) unclosed.add(marks);
    return fence;
  };
}
