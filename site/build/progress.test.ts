import { expect, test } from 'vitest';
import { progressOn } from './progress';

function written(isTTY) {
  let [text, time] = ['', 0];
  const { report, clear } = progressOn({ isTTY, write: (more) => (text += more) }, () => time);
  report('Reading');
  for (let done = 1; done <= 5; done++) {
    time += 2000;
    report('Writing', { done, total: 5 });
  }
  clear();
  return text;
}

test('a log gets a plain line now and then', () => {
  expect(written(false)).toBe('[0 s] Reading…\n[6 s] Writing: 3 of 5\n');
});

test('a terminal gets one line, which is rewritten and then cleared', () => {
  expect(written(true).split('\r\x1b[K').slice(-3)).toEqual([
    '[8 s] Writing: 4 of 5',
    '[10 s] Writing: 5 of 5',
    '',
  ]);
});
