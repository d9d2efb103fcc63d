import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkFileSize, FORMATS, refusalOf, scaledSize, ticksOf, usualSpan } from './clip';

test('a clip lasts as long as its span, ends on its last tick, and shows no frame twice', () => {
  const rates = Object.values(FORMATS).flatMap(({ rates }) => rates);
  const frames = fc.integer({ min: 1, max: 400 });
  fc.assert(
    fc.property(fc.nat(500), frames, fc.constantFrom(...rates), (start, count, rate) => {
      const [from, to] = [2 * start, 2 * (start + count)];
      const ticks = ticksOf({ from, to, rate });
      expect(Math.abs(ticks.length / rate - count / 60)).toBeLessThan(1 / rate);
      expect(ticks.at(-1)).toBe(to);
      expect(ticks.every((tick, at) => tick % 2 === 0 && tick > (ticks[at - 1] ?? from))).toBe(
        true,
      );
    }),
  );
});

test('the usual span leads up to the playhead, unless nothing does', () => {
  expect(usualSpan(1000, 2000)).toEqual({ from: 400, to: 1000 });
  expect(usualSpan(100, 2000)).toEqual({ from: 0, to: 100 });
  expect(usualSpan(2, 2000)).toEqual({ from: 0, to: 600 });
  expect(usualSpan(2, 200)).toEqual({ from: 0, to: 200 });
});

test('each refusal names its limit', () => {
  const refusal = (from, to, format = 'gif') => refusalOf({ from, to, format }, 12_000);
  expect(refusal(0, 7200)).toBeUndefined();
  expect(refusal(0, 7202)).toContain('GIF is 60 seconds');
  expect(refusal(0, 12_000, 'webm')).toBeUndefined();
  expect(refusal(11_000, 12_002)).toContain('ends at 1:40.00');
  expect(refusal(8, 8)).toContain('start before');
  expect(scaledSize({ width: 9, height: 2048 }, 2)).toEqual({ width: 18, height: 4096 });
  expect(() => scaledSize({ width: 9, height: 2048 }, 3)).toThrow('4096 pixels a side');
  expect(() => checkFileSize(201 * 2 ** 20)).toThrow('200 MB');
});
