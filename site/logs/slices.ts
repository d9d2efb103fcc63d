/** In characters. Replacing in a text takes many times its memory, and one turn can be most of a transcript. */
export const SLICE = 1 << 18;

/** Is given some whole lines of a text, and where they start in it. */
type Change = (slice: string, start: number) => string;

export function* changedSlices(text: string, change: Change): Generator<string> {
  for (let start = 0, end; start < text.length; start = end) {
    end = text.indexOf('\n', start + SLICE) + 1 || text.length;
    yield change(text.slice(start, end), start);
  }
}

/** A text in which nothing changes is not copied. */
export function changeBySlices(text: string, change: Change): string {
  let isChanged = false;
  const slices = [
    ...changedSlices(text, (slice, start) => {
      const changed = change(slice, start);
      isChanged ||= changed !== slice;
      return changed;
    }),
  ];
  return isChanged ? slices.join('') : text;
}
