import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { an, Spring } from '../api';
import { newGame } from '../testing/game';

let run;
beforeEach(() => ({ run } = newGame()));

const trace = (spring, ticks) => Array.from({ length: ticks }, () => (run(1), spring.x));
const between = (min, max) => fc.double({ min, max, noNaN: true });

test('a pull moves it at once, and it swings back to exactly where it was', () => {
  const spring = an.add(new Spring(1));
  spring.pull(0.5);
  expect([spring.x, spring.target, spring.atRest()]).toEqual([1.5, 1, false]);
  expect(Math.min(...trace(spring, 240))).toBeCloseTo(0.92, 2);
  expect([spring.x, spring.velocity, spring.atRest()]).toEqual([1, 0, true]);
});

test.each([
  [undefined, undefined],
  [2, 0],
  [12, 0.9],
  [3, 1],
])('at frequency %s and bounce %s it obeys its equation', (frequency, bounce) => {
  const spring = an.add(new Spring(0, { frequency, bounce }));
  spring.pull(1);
  run(30);
  const stiffness = (2 * Math.PI * (frequency ?? 5)) ** 2;
  const drag = 4 * Math.PI * (1 - (bounce ?? 0.5)) * (frequency ?? 5);
  let [x, velocity] = [1, 0];
  for (let i = 0; i < 250_000; i++) {
    velocity -= (stiffness * x + drag * velocity) * 1e-6;
    x += velocity * 1e-6;
  }
  expect(spring.x).toBeCloseTo(x, 4);
  expect(spring.velocity).toBeCloseTo(velocity, 2);
});

test('with no bounce it reaches a new target without passing it', () => {
  const spring = an.add(new Spring(0, { bounce: 0 }));
  spring.target = 100;
  expect(Math.max(...trace(spring, 240))).toBe(100);
});

test('it never swings further than it was pulled, at any setting and any speed of time', () => {
  const scale = fc.oneof(fc.constantFrom(0, 1), between(0, 1000));
  fc.assert(
    fc.property(between(0.01, 1000), between(0, 1), scale, (frequency, bounce, speed) => {
      ({ run } = newGame());
      const spring = an.add(new Spring(0, { frequency, bounce }));
      an.slow(speed);
      spring.pull(1);
      expect(Math.max(...trace(spring, 50).map(Math.abs))).toBeLessThanOrEqual(1 + 1e-9);
    }),
  );
});

test('it holds still in a hit-stop, and takes the same path in slow motion', () => {
  const [first, second] = [an.add(new Spring()), an.add(new Spring())];
  first.pull(1);
  run(10);
  const expected = first.x;
  second.pull(1);
  an.hitStop(0.1);
  expect(new Set(trace(second, 12))).toEqual(new Set([1]));
  an.slow(0.25);
  run(40);
  expect(second.x).toBeCloseTo(expected, 12);
});

test('a pull can retune it for good, in mid-swing', () => {
  const spring = an.add(new Spring());
  spring.pull(1);
  run(5);
  spring.reset(2);
  spring.pull(1, { frequency: 1, bounce: 1 });
  run(60);
  expect([spring.frequency, spring.bounce]).toEqual([1, 1]);
  expect(spring.x).toBeCloseTo(1, 9);
});

test('it is not at rest while it passes its target', () => {
  expect(new Spring().set({ velocity: 5 }).atRest()).toBe(false);
});

test('wrong arguments are named', () => {
  expect(() => new Spring(NaN)).toThrow('Spring: value must be a finite number');
  expect(() => new Spring(1, 5)).toThrow('options must be an object');
  expect(() => new Spring(1, { bounce: 2 })).toThrow('bounce must be at most 1');
  expect(() => new Spring().pull(1, { frequency: 0 })).toThrow('pull: frequency must be above 0');
  expect(() => (new Spring().target = undefined)).toThrow('target must be a finite number');
});
