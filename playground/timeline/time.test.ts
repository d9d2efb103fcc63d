import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exactTime, parseTime, roughTime, spokenTime } from './time';

test.each([
  [0, '0:00', '0:00.00', '0 seconds'],
  [118, '0:00', '0:00.98', '0.98 seconds'],
  [120, '0:01', '0:01.00', '1 second'],
  [7832, '1:05', '1:05.27', '1 minute 5.27 seconds'],
  [432_000, '60:00', '60:00.00', '60 minutes 0 seconds'],
])('tick %i is written and spoken', (tick, ...texts) => {
  expect([roughTime(tick), exactTime(tick), spokenTime(tick)]).toEqual(texts);
});

test('a time that is shown names its own frame when typed back', () => {
  fc.assert(fc.property(fc.nat(216_000), (frame) => parseTime(exactTime(2 * frame)) === 2 * frame));
});

test('a time may be typed in seconds alone, or with a comma, and nothing else is one', () => {
  expect(['65', ' 1:5 ', '.5', '2,5', '3.'].map(parseTime)).toEqual([7800, 7800, 60, 300, 360]);
  for (const text of ['', '-1', '1:', '1e3', '1:2:3', 'soon'])
    expect(parseTime(text)).toBeUndefined();
});
