/** What Pagefind knows of a page that matched. Places are counted in words. */
export interface MatchedPage {
  content: string;
  locations: number[];
  anchors: { id: string; location: number }[];
}

export interface LogPassage {
  /** The id of the turn that it is in, if any. */
  turn: string | undefined;
  /** What matched, as the page spells it. */
  words: string[];
  /** Plain and matched text in turn, starting with plain. */
  excerpt: string[];
}

const EXCERPT_WORDS = 24;
const LEAD_WORDS = 6;
const TURN_ID = /^turn(?:-\d+)+$/;

/** The place in a log, within one turn, that has most of a query's words and has them closest. */
export function bestPassage(page: MatchedPage, query: string): LogPassage | undefined {
  // Pagefind parts the words of a language that has no spaces with zero-width ones.
  const isSegmented = page.content.includes('\u200b');
  const text = page.content.split(isSegmented ? '\u200b' : /\s+/);
  const terms = query.toLowerCase().split(/\s+/).map(bare).filter(Boolean);
  const turns = page.anchors.filter(({ id }) => TURN_ID.test(id));
  let next = 0;
  const matches = [...new Set(page.locations)]
    .filter((at) => at < text.length)
    .sort((a, b) => a - b)
    .map((at) => {
      while (next < turns.length && turns[next].location <= at) next++;
      const word = text[at].toLowerCase();
      const exact = terms.filter((term) => word.includes(term));
      return { at, turn: next - 1, exact, words: exact.length > 0 ? exact : [bare(word)] };
    });
  if (matches.length === 0) return undefined;

  const byTurn = new Map<number, Set<string>>();
  for (const { turn, words } of matches)
    for (const word of words) byTurn.set(turn, (byTurn.get(turn) ?? new Set()).add(word));
  const nearTo = (index: number): typeof matches => {
    const { at, turn } = matches[index];
    const near = matches.slice(index, index + EXCERPT_WORDS);
    return near.filter(
      (match) => match.turn === turn && match.at < at + EXCERPT_WORDS - LEAD_WORDS,
    );
  };
  const scores = matches.map(({ at, turn }, index) => {
    const near = nearTo(index);
    const together = near.filter((match) => match.at < at + terms.length);
    const count = (words: Iterable<string>): number => Math.min(new Set(words).size, terms.length);
    // A word as it was typed counts for more than another form of it.
    return (
      count(byTurn.get(turn)!) +
      count(near.flatMap(({ words }) => words)) +
      count(near.flatMap(({ exact }) => exact)) +
      count(together.flatMap(({ exact }) => exact))
    );
  });
  const best = scores.reduce((most, score, index) => (score > scores[most] ? index : most), 0);

  const { at, turn } = matches[best];
  const from = Math.max(at - LEAD_WORDS, turns[turn]?.location ?? 0);
  const to = Math.min(from + EXCERPT_WORDS, turns[turn + 1]?.location ?? text.length);
  const matched = new Set(page.locations);
  const space = isSegmented ? '' : ' ';
  const excerpt = [''];
  for (let i = from; i < to; i++) {
    const word = text[i].replaceAll('&lt;', '<').replaceAll('&gt;', '>');
    if (matched.has(i)) excerpt.push(word, space);
    else excerpt[excerpt.length - 1] += word + space;
  }
  const words = [...nearTo(best).flatMap(({ words }) => words), ...byTurn.get(turn)!];
  return { turn: turns[turn]?.id, words: [...new Set(words)].slice(0, terms.length + 2), excerpt };
}

/** A word without the punctuation round it. */
function bare(word: string): string {
  return word.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}\p{M}]+$/gu, '');
}
