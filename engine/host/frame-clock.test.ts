import { expect, test } from 'vitest';
import { FrameClock } from './frame-clock';

const ticksAt = (times) => {
  const clock = new FrameClock();
  return times.map((time) => clock.ticksDue(time));
};

test.each([30, 60, 75, 144])('at %i Hz, ten seconds are 1,200 ticks in whole frames', (rate) => {
  const ticks = ticksAt(Array.from({ length: rate * 10 + 1 }, (_, i) => (i * 1000) / rate)).slice(
    1,
  );
  expect(ticks.reduce((sum, count) => sum + count)).toBe(1200);
  expect(ticks.filter((count) => count % 2)).toEqual([]);
});

test('a jittery 60 Hz display gets two ticks every frame', () => {
  const times = Array.from({ length: 600 }, (_, i) => (i * 1000) / 60 + 2 * Math.sin(i));
  expect(new Set(ticksAt(times))).toEqual(new Set([2]));
});

test('after a stall it catches up ten ticks and drops the rest', () => {
  expect(ticksAt([0, 5000, 5000 + 1000 / 60])).toEqual([2, 10, 2]);
});
