import { expect, test } from 'vitest';
import { box2d } from '../../testing/game';
import { colliders } from './colliders';
import { kill, killTangled, timers } from './crowds';
import { direct } from './direct';

function outcomeAfter(runs, workload) {
  for (let i = 0; i < runs; i++) {
    workload.prepare?.();
    workload.run();
  }
  return workload.outcome();
}

test('the engine and the direct driver see the same bounces, and leave every ball in the same place', () => {
  const outcome = outcomeAfter(6, colliders(box2d));
  expect(outcome[0]).toBeGreaterThan(500);
  expect(outcome).toEqual(outcomeAfter(6, direct(box2d)));
});

test('the timers fire about twice a second', () => {
  expect(outcomeAfter(20, timers(box2d, 50))[0] / 50 / 10).toBeCloseTo(2, 0);
});

test.each([
  [kill, 2],
  [killTangled, 3],
])('%o starts each run with a whole crowd, and leaves no one', (start, objectsEach) => {
  const workload = start(box2d, 50);
  expect(outcomeAfter(2, workload)).toEqual([0]);
  workload.prepare();
  expect(workload.outcome()).toEqual([50 * objectsEach]);
});
