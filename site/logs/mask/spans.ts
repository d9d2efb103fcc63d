/** A stretch of text to hide. One with no kind carries on from another, and is not counted. */
export interface Span {
  start: number;
  end: number;
  kind: string | undefined;
}

/** How the text would read with some encoding undone. */
export interface Disguise {
  pattern: RegExp;
  reveal: (match: string) => string;
}

/** Each match of a global pattern as a span: the group `secret`, which must end it, or else all of it. */
export function spansOf(
  text: string,
  pattern: RegExp,
  kind: string,
  accept: (secret: string, match: RegExpExecArray) => boolean = () => true,
): Span[] {
  const spans: Span[] = [];
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text));) {
    const secret = match.groups?.secret ?? match[0];
    const end = match.index + match[0].length;
    if (accept(secret, match)) spans.push({ start: end - secret.length, end, kind });
  }
  return spans;
}

/** Searches the text as it would read, and gives places in the text as it is: in order, and apart. */
export function findThrough(
  text: string,
  { pattern, reveal }: Disguise,
  find: (plain: string) => Span[],
): Span[] {
  /** From each of these places in the plain text on, the real text is `ahead` by so much. */
  const shifts = [{ from: 0, ahead: 0, hidden: 0 }];
  const plain = text.replace(pattern, (match: string, index: number) => {
    const shown = reveal(match);
    const { ahead } = shifts.at(-1)!;
    const hidden = shown ? 0 : match.length;
    const from = index - ahead + shown.length;
    shifts.push({ from, ahead: ahead + match.length - shown.length, hidden });
    return shown;
  });

  let next = 0;
  const realPlace = (place: number, isEnd: boolean): number => {
    // What shows as nothing stays outside a span, at either end of it.
    const isPassed = ({ from, hidden }: (typeof shifts)[0]): boolean =>
      from < place || (from === place && !(isEnd && hidden));
    while (next < shifts.length && isPassed(shifts[next])) next++;
    return place + shifts[next - 1].ahead;
  };
  return merged(find(plain)).map(({ start, end, kind }) => ({
    start: realPlace(start, false),
    end: realPlace(end, true),
    kind,
  }));
}

/** Where spans overlap, the first gives its kind to them all. */
function merged(spans: Span[]): Span[] {
  const apart: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = apart.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else apart.push(span);
  }
  return apart;
}
