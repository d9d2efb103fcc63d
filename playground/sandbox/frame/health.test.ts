import { expect, onTestFinished, test, vi } from 'vitest';
import { Health } from './health';

test('a renderer is stalled after ten seconds with no answer, and not while it is idle or only slow', () => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { hidden: false });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const told = [];
  const health = new Health((trouble) => told.push(trouble));
  health.noteQuestion();
  health.noteQuestion();
  for (const wait of [9000, 9000]) {
    vi.advanceTimersByTime(wait);
    health.noteAnswer();
  }
  vi.advanceTimersByTime(60_000);
  expect(told).toEqual([]);

  // More questions do not put it off.
  for (const wait of [5000, 5000]) {
    health.noteQuestion();
    vi.advanceTimersByTime(wait);
  }
  expect(told).toEqual(['stalled']);
  health.noteAnswer();
  expect(told).toEqual(['stalled', undefined]);
});
