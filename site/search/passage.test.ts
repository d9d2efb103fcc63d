import { expect, test } from 'vitest';
import { findWords } from '../transcript/matches';
import { bestPassage } from './passage';

/** A page of a summary and some turns, in which `matching` words were found. */
function page(matching: RegExp, summary: string, ...turns: string[]) {
  const parts = [summary, ...turns].map((text) => text.split(' '));
  const words = parts.flat();
  return {
    content: words.join(' '),
    locations: words.flatMap((word, at) => (matching.test(word) ? at : [])),
    anchors: turns.map((_, i) => ({
      id: `turn-${i + 1}`,
      location: parts.slice(0, i + 1).flat().length,
    })),
  };
}

test('the turn with all the words wins over one that repeats one of them', () => {
  const found = page(/red|kite/, 'About it', 'kite kite kite red', 'kite', 'A red kite, flying');
  expect(
    bestPassage({ ...found, locations: found.locations.filter((at) => at !== 5) }, 'Red kite'),
  ).toEqual({
    turn: 'turn-3',
    words: ['red', 'kite'],
    excerpt: ['A ', 'red', ' ', 'kite,', ' flying '],
  });
});

test('words that meet only across two turns are no phrase', () => {
  const found = page(/red|kite/, 'About', 'so red', 'kite', 'a kite that is red');
  expect(bestPassage(found, 'red kite').turn).toBe('turn-3');
});

test('another form of a word is marked as the page spells it', () => {
  expect(bestPassage(page(/jump/, 'It jumps.', 'no'), 'jumping')).toMatchObject({
    turn: undefined,
    words: ['jumps'],
  });
});

test('in the page, words are taken literally, and the phrase is the best place', () => {
  const text = 'a.b then axb, c++ and A.B c++';
  const { all, best } = findWords(text, ['a.b', 'c++']);
  expect(all.map(({ from, to }) => text.slice(from, to))).toEqual(['a.b', 'c++', 'A.B', 'c++']);
  expect(best.from).toBe(text.indexOf('A.B'));
});
