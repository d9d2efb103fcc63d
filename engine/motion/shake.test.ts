import { beforeEach, expect, test } from 'vitest';
import { an } from '../api';
import { newGame } from '../testing/game';

const STILL = { x: 0, y: 0, rotation: 0, zoom: 0 };
let run, shake;
function start(options?) {
  ({ run } = newGame(undefined, options));
  ({ shake } = an.camera);
}
beforeEach(() => start());

const trace = (ticks) => Array.from({ length: ticks }, () => (run(1), shake.getEffects()));
const peak = (effects, channel) => Math.max(...effects.map((each) => Math.abs(each[channel])));
function traceOf(begin, ticks = 60, options?) {
  start(options);
  begin();
  return trace(ticks);
}

const KINDS = {
  trauma: () => shake.trauma(1),
  random: () => shake.random(5, 0.5),
  push: () => shake.push(1, 5),
  sine: () => shake.sine(1, 5, 8, 0.5),
  square: () => shake.square(1, 5, 8, 0.5),
  handheld: () => shake.handheld(),
};

test.each(Object.keys(KINDS))('%s carries on through a hit-stop, and can be stopped', (kind) => {
  const expected = traceOf(KINDS[kind], 30);
  expect(peak(expected, 'x')).toBeGreaterThan(0.05);
  expect(traceOf(() => (KINDS[kind](), an.hitStop(1)), 30)).toEqual(expected);
  shake.stop();
  expect(trace(1)).toEqual([STILL]);
});

test('trauma goes with the square of its amount, within its amplitude, for half a second', () => {
  const full = traceOf(KINDS.trauma);
  const half = traceOf(() => shake.trauma(0.5));
  for (const [channel, most] of Object.entries({ x: 24, y: 24, rotation: 0.2, zoom: 0.2 })) {
    expect(peak(full, channel)).toBeLessThan(most);
    expect(peak(full, channel)).toBeGreaterThan(most / 20);
    expect(peak(half, channel)).toBeCloseTo(peak(full, channel) / 4);
  }
  expect(full[58]).not.toEqual(STILL);
  expect(full[59]).toEqual(STILL);
});

test("trauma's amplitude can be changed for good, or for one call", () => {
  const full = traceOf(KINDS.trauma);
  const changed = traceOf(() => {
    shake.setTraumaParameters({ rotation: 0, x: 1 });
    shake.trauma(1, 0.5, { x: 48 });
  });
  expect(peak(changed, 'x')).toBeCloseTo(2 * peak(full, 'x'));
  expect([peak(changed, 'y'), peak(changed, 'rotation')]).toEqual([peak(full, 'y'), 0]);
});

test('random jumps at its frequency, however often it is read, and differs with the seed', () => {
  const begin = () => shake.random(10, 1, { frequency: 10 });
  const offsets = traceOf(begin, 119);
  const unfaded = offsets.map(({ x }, i) => (x / (1 - (i + 1) / 120)).toFixed(6));
  expect(new Set(unfaded).size).toBe(10);
  expect(peak(offsets, 'x')).toBeLessThan(10);
  expect(traceOf(() => (begin(), run(50)), 1)).toEqual([offsets[50]]);
  expect(traceOf(begin, 119, { seed: 2 })).not.toEqual(offsets);
});

test('sine and square swing along their angle, fade in a straight line and add up', () => {
  const sine = traceOf(() => shake.sine(Math.PI / 2, 8, 1, 1), 120);
  expect([sine[29].y, sine[89].y, peak(sine, 'x')]).toEqual([6, -2, expect.closeTo(0)]);
  const both = traceOf(() => (shake.sine(0, 8, 1, 1), shake.square(0, 4, 1, 1)), 120);
  expect([both[29].x, both[89].x, both[119].x]).toEqual([9, -3, 0]);
});

test('a push springs back, and one tick of them is capped', () => {
  shake.pushCap = 10;
  for (let i = 0; i < 5; i++) shake.push(0, 4);
  expect(shake.getEffects()).toEqual({ ...STILL, x: 10 });
  expect(Math.min(...trace(360).map(({ x }) => x))).toBeCloseTo(-1.63, 1);
  shake.push(Math.PI, 4);
  expect(shake.getEffects().x).toBe(-4);
});

test('handheld drifts within its amplitude, with no jump as it starts or ends', () => {
  const drift = [STILL, ...traceOf(KINDS.handheld, 1200)];
  shake.handheld(false);
  drift.push(...trace(61));
  expect(peak(drift, 'x')).toBeGreaterThan(1);
  expect(peak(drift, 'x')).toBeLessThan(5);
  expect(drift.every(({ x }, i) => i === 0 || Math.abs(x - drift[i - 1].x) < 0.1)).toBe(true);
  expect(drift.at(-1)).toEqual(STILL);
});

test('an intensity of 0 stills everything', () => {
  shake.intensity = 0;
  for (const begin of Object.values(KINDS)) begin();
  expect(trace(10).at(-1)).toEqual(STILL);
});

test('no pile of trauma turns the picture inside out', () => {
  for (let i = 0; i < 100; i++) shake.trauma(1, 2, { rotation: 0 });
  for (let i = 0; i < 120; i++) {
    run(1);
    expect(an.camera.toScreen(1, 0).x).toBeGreaterThan(an.camera.toScreen(0, 0).x);
  }
});

test('wrong arguments are named', () => {
  expect(() => shake.trauma(NaN)).toThrow('trauma: amount must be a finite number');
  expect(() => shake.trauma(1, 1, { angle: 1 })).toThrow("unknown option 'angle'");
  expect(() => shake.random(5)).toThrow('random: duration must be a finite number');
  expect(() => shake.sine(0, 5, 0, 1)).toThrow('sine: frequency must be above 0');
  expect(() => shake.handheld({ x: 1 })).toThrow('enabled must be true or false');
});
