import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as api from '../api';
import { Pcg32 } from './pcg';
import * as portable from './portable';

const { ease, Random } = api;

test('there are 41 easings, each continuous from exactly 0 to exactly 1', () => {
  expect(Object.keys(ease)).toHaveLength(41);
  for (const [name, easing] of Object.entries(ease)) {
    expect([easing(0), easing(1)], name).toEqual([0, 1]);
    const jumps = Array.from({ length: 2000 }, (_, i) => easing((i + 1) / 2000) - easing(i / 2000));
    expect(Math.max(...jumps.map(Math.abs)), name).toBeLessThan(0.04);
  }
});

test('every easing is exactly 0 up to 0 and 1 from 1 on, and its forms mirror each other', () => {
  const name = fc.constantFrom(...Object.keys(ease));
  const beyond = fc.double({ min: 0, max: 1e9, noNaN: true });
  const within = fc.integer({ min: 0, max: 4096 }).map((n) => n / 4096);
  const property = fc.property(name, beyond, within, (name, past, t) => {
    expect([ease[name](-past), ease[name](1 + past)]).toEqual([0, 1]);
    const mirror = name.replace(/(?<=^[a-z]+)(In|Out)$/, (form) => (form === 'In' ? 'Out' : 'In'));
    expect(ease[name](t) + ease[mirror](1 - t)).toBeCloseTo(1, 12);
    if (!/^(back|elastic|bounce)/.test(name)) {
      expect(ease[name](t + 1 / 4096)).toBeGreaterThanOrEqual(ease[name](t));
    }
  });
  fc.assert(property, { numRuns: 2000 });
});

test.each([
  ['cubicOut', 0.5, 0.875],
  ['quadInOut', 0.25, 0.125],
  ['quadOutIn', 0.25, 0.375],
  ['bounceOut', 0.5, 0.765625],
  ['backIn', 0.5, -0.0876975],
  ['backInOut', 0.25, -0.0996818],
  ['elasticOut', 0.15, 1.3535534],
])('%s(%d) is %d', (name, t, value) => expect(ease[name](t)).toBeCloseTo(value, 6));

test('lerpDt covers its fraction in its time, at any step', () => {
  for (const steps of [1, 7, 120]) {
    let value = 0;
    for (let i = 0; i < steps; i++) value = api.lerpDt(0.7, 0.3, 0.3 / steps, value, 100);
    expect(value).toBeCloseTo(70, 9);
  }
});

test('the blends by time stay put at a dt of 0', () => {
  for (const p of [0, 0.5, 1]) {
    expect(api.lerpDt(p, 0.3, 0, 2, 9)).toBe(2);
    expect(api.lerpAngleDt(p, 0.3, 0, 2, 9)).toBe(2);
    expect(api.damping(p, 0.3, 0, 2)).toBe(2);
  }
});

test('angles turn the short way', () => {
  expect(api.angleDelta(0.1, 2 * Math.PI - 0.1)).toBeCloseTo(-0.2);
  expect(api.lerpAngle(0.5, 3, -3)).toBeCloseTo(Math.PI);
  expect(api.reflect(Math.PI / 4, 0, -3)).toBeCloseTo(-Math.PI / 4);
});

test('the small helpers hold at their edges', () => {
  expect([api.loop(-1, 5), api.loop(-5, 5), api.loop(-1e-20, 5)]).toEqual([4, 0, 0]);
  expect([api.snap(5, 10), api.snap(-15, 10), api.sign(-0)]).toEqual([10, -10, 0]);
  expect([api.remap(15, 0, 10, 100, 200), api.clamp(7, 0, 5)]).toEqual([250, 5]);
  expect(api.normalize(0, 0)).toEqual({ x: 0, y: 0 });
  expect(api.limit(6, 8, 5)).toEqual({ x: 3, y: 4 });
});

test('portable maths agrees with the native functions, special values included', () => {
  const special = [0, -0, 1, -1, 0.5, -0.5, 2, -2, 3, -3, 10, NaN, Infinity, -Infinity];
  const value = fc.oneof(
    fc.constantFrom(...special),
    fc.integer({ min: -2e4, max: 2e4 }).map((n) => n / 997),
  );
  const check = (a, b) => {
    for (const [name, ours] of Object.entries(portable)) {
      const [got, native] = [ours(a, b), Math[name](a, b)];
      const close = Object.is(got + 0, native + 0) || Math.abs(got / native - 1) < 1e-13;
      expect(close, `${name}(${a}, ${b}) is ${got}, not ${native}`).toBe(true);
    }
  };
  for (const a of special) for (const b of special) check(a, b);
  fc.assert(fc.property(value, value, check));
});

describe('Random', () => {
  test("is PCG32: it gives the reference implementation's output for seed 42, stream 54", () => {
    const source = new Pcg32(42, 54);
    const expected = [0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e];
    expect(expected.map(() => source.next())).toEqual(expected);
  });

  const sample = (draw) => {
    const random = new Random(7);
    return Array.from({ length: 20_000 }, () => draw(random));
  };
  const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;

  test('draws from the distributions that it names', () => {
    expect(new Set(sample((r) => r.int(3, -1)))).toEqual(new Set([-1, 0, 1, 2, 3]));
    expect(mean(sample((r) => r.float(2, 4)))).toBeCloseTo(3, 1);
    expect(mean(sample((r) => r.bool(0.2)))).toBeCloseTo(0.2, 1);
    expect(mean(sample((r) => r.sign(0.75)))).toBeCloseTo(0.5, 1);
    expect(mean(sample((r) => (r.normal(5, 2) - 5) ** 2))).toBeCloseTo(4, 0);
    expect(mean(sample((r) => r.weighted([1, 0, 3])))).toBeCloseTo(1.5, 1);
    expect(new Set(sample((r) => r.shuffle([1, 2, 3]).join('')))).toHaveProperty('size', 6);
    expect(new Random(1).choice([])).toBeUndefined();
  });

  test('setSeed starts it again as a new stream would', () => {
    const draw = (random) => [random.seed, random.float(), random.noise(0.3, 0.4)];
    const random = new Random(1);
    draw(random);
    random.setSeed(9);
    expect(draw(random)).toEqual(draw(new Random(9)));
  });

  test('noise is smooth, varied and leaves the stream alone', () => {
    const random = new Random(7);
    const values = Array.from({ length: 3000 }, (_, i) => random.noise(i / 100 - 15, 0.3, 0.6));
    expect(Math.max(...values.slice(1).map((v, i) => Math.abs(v - values[i])))).toBeLessThan(0.04);
    expect(Math.max(...values) - Math.min(...values)).toBeGreaterThan(0.8);
    expect(random.float()).toBe(new Random(7).float());
  });
});
