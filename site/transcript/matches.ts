import type { Stretch } from './page-text';

/** Words this many characters apart are read together. */
const NEAR = 120;
/** How many matches are kept on each side of the best. */
const KEPT = 100;

/** Where some words are in a text, and the first match that has most of the others close after it. */
export function findWords(text: string, words: string[]): { all: Stretch[]; best?: Stretch } {
  const literals = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
    // A short word would be found inside many others.
    .map((word) => (/^[a-z]{1,3}$/i.test(word) ? `(?<![a-z])${word}` : word));
  if (literals.length === 0) return { all: [] };
  const all = Array.from(text.matchAll(new RegExp(literals.join('|'), 'gi')), (match) => ({
    from: match.index,
    to: match.index + match[0].length,
    word: match[0].toLowerCase(),
  }));
  let [best, most] = [0, 0];
  for (const [index, { from }] of all.entries()) {
    const near = all.slice(index, index + words.length).filter(({ to }) => to - from < NEAR);
    const isPhrase = near.every(({ from }, i) => i === 0 || from - near[i - 1].to <= 1);
    const score = new Set(near.map(({ word }) => word)).size + (isPhrase ? 0.5 : 0);
    if (score > most) [best, most] = [index, score];
  }
  return { all: all.slice(Math.max(0, best - KEPT), best + KEPT), best: all[best] };
}
