import fc from 'fast-check';
import { createContext, runInContext } from 'node:vm';
import { afterEach, expect, test, vi } from 'vitest';
import { Hasher } from '../../engine/core/hash';
import { HeadlessRun } from '../headless/headless-run';
import { createProject } from '../project/project';
import { fixRadixDigits } from './surroundings/radix';
import { fixSorting } from './surroundings/sort';
import { SURVEY } from './testing/survey';

afterEach(() => vi.unstubAllEnvs());

async function printed(code) {
  const lines = [];
  const project = createProject({ files: { 'main.js': code } });
  (await HeadlessRun.start(project, (_, text) => lines.push(text))).advance(60);
  return lines;
}

const freshRealm = () => runInContext('globalThis', createContext());

test('a script in Tokyo finds game time, UTC and one locale, and is refused the rest', async () => {
  vi.stubEnv('TZ', 'Asia/Tokyo');
  expect(new Date(0).getHours()).toBe(9);
  const found = Object.fromEntries((await printed(SURVEY)).map((line) => line.split(/: (.*)/)));
  const stamp = '00:00:00 GMT+0000 (Coordinated Universal Time)';
  const timer = expect.stringMatching(/^threw \S+ is not available.*an\.timer/);
  expect(found).toMatchObject({
    fromAsync: timer,
    channel: timer,
    scheduler: timer,
    signal: timer,
    now: `Thu Jan 01 2026 ${stamp} | Thu Jan 01 2026 ${stamp} | 1767225600500 | true | 1767225600500`,
    local: `1,4,0,0,Thu Jan 01 2026,${stamp}`,
    made: '2026-07-01T12:00:00.000Z,2026-07-01T12:00:00.000Z,1970-01-01T05:00:00.000Z',
    guessed: expect.stringContaining("what date '1/2/26' is"),
    cloned: '0,0',
    'for a locale': '1/1/2026, 12:00:00 AM | 1/1/2026 | 01:00:00',
    formatter: '1/1/2026,12:00:00 AM,2026',
    numbers: '1,234.5 | 12,345 | 10,000 | 1.234,5 | 1,234.5 | 10,000',
    classes: 'true,true,true,true,false',
    "the engine's errors": 'true,true,false',
    // Recorded replays depend on these.
    'shuffle 10': '-1302344703',
    'shuffle 500': '-670837278',
    "the engine's lists": '0,7,2,1,3,8,5,4,6',
    radix: '-15074009',
  });
  const refused = `wasm module fetch atomics event listener navigator location canvas eval Function
    constructor Temporal`;
  for (const title of refused.split(/\s+/)) expect(found[title]).toMatch(/is not available\. \w/);
});

test('a script may take a refused name for itself', async () => {
  expect(await printed("globalThis.location = 'cave'; console.log(location);")).toEqual(['cave']);
});

test('with a consistent comparator, sorting is as the language defines it', () => {
  const [native, fixed] = [freshRealm(), freshRealm()];
  fixSorting(fixed);
  const item = fc.oneof(
    { weight: 20, arbitrary: fc.record({ key: fc.nat(20), id: fc.nat() }) },
    { weight: 1, arbitrary: fc.constant(undefined) },
  );
  const lists = fc.oneof(
    fc.array(item, { maxLength: 300, size: 'max' }),
    fc.sparseArray(item, { maxLength: 20 }),
  );
  fc.assert(
    fc.property(lists, fc.constantFrom('sort', 'toSorted'), (list, method) => {
      const [expected, actual] = [native, fixed].map(({ Array }) => {
        const copy = list.slice();
        const sorted = Array.prototype[method].call(copy, (a, b) => a.key - b.key);
        return [sorted === copy, sorted.length, Object.entries(sorted), Object.entries(copy)];
      });
      expect(actual).toEqual(expected);
    }),
  );
  expect([...fixed.Array.of(10, 9, 1).sort()]).toEqual([1, 10, 9]);
  expect([...fixed.Int8Array.of(10, 9, 1).sort()]).toEqual([1, 9, 10]);
  expect([...fixed.Int8Array.of(1, 9, 10).toSorted((a, b) => b - a)]).toEqual([10, 9, 1]);
  expect(() => fixed.Array.of(1).sort('up')).toThrow('must be either a function or undefined');
});

test('numbers in other bases are written as V8 writes them, and huge ones exactly', () => {
  const realm = freshRealm();
  fixRadixDigits(realm);
  const write = (value, base) => realm.Number.prototype.toString.call(value, base);
  const values = fc.oneof(
    fc.double({ min: -1e15, max: 1e15 }),
    fc.integer().map((value) => value / 1000),
  );
  fc.assert(
    fc.property(values, fc.integer({ min: 2, max: 36 }), (value, base) => {
      expect(write(value, base)).toBe(value.toString(base));
    }),
    { numRuns: 2000 },
  );
  expect(write(2 ** 70, 7)).toBe((2n ** 70n).toString(7));
  expect(() => write(0.5, 1)).toThrow('radix');
});

test('every NaN has the same hash, whichever bits the processor gave it', () => {
  const words = BigUint64Array.of(0x7ff8000000000000n, 0xfff8000000000000n, 0x7ff8000000000123n);
  const hashes = [...words.keys()].map((index) => {
    const hasher = new Hasher();
    hasher.number(new Float64Array(words.buffer)[index]);
    return hasher.digest();
  });
  expect(new Set(hashes).size).toBe(1);
});
