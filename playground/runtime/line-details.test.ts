import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HeadlessRun } from '../headless/headless-run';
import { readDetail, visibleRows } from '../player/line-detail';
import { createProject } from '../project/project';
import { appendLine, MAX_DETAIL_LENGTH } from './console-lines';
import { LineDetails } from './line-details';

/** Runs code in the first tick, and gives its lines as the sandbox would. */
async function logged(code, ticks = 1) {
  const lines = [];
  const files = { 'main.ts': `export function update() {${code}\n}` };
  const headless = await HeadlessRun.start(createProject({ files }), (level, text, what) =>
    appendLine(lines, { level, text, count: 1, ...details.of(what) }),
  );
  const details = new LineDetails(headless.run);
  headless.advance(ticks);
  return Object.assign(lines, { headless });
}

const outline = ({ detail }) =>
  readDetail(detail).map(({ depth, key, text }) => ' '.repeat(depth) + (key && `${key}: `) + text);

test('values are kept as they were, and a cycle ends', async () => {
  const lines = await logged(`
    class Bag { items = new Map([['sword', { damage: 1.23456 }], [{ id: 1 }, new Set([2n])]]); self = this; }
    const bag = new Bag();
    console.log('has', bag);
    bag.items.get('sword').damage = 9;
    console.log([1], new Uint8Array(2), { at: new Date(0), find: /a/, go() {} }, {}, 'text');`);
  expect(outline(lines[0])).toEqual([
    "items: Map(2) { 'sword' => {…}, {…} => Set }",
    ' sword: { damage: 1.23 }',
    '  damage: 1.23456',
    ' 1: { key: {…}, value: Set }',
    '  key: { id: 1 }',
    '   id: 1',
    '  value: Set(1) [ 2n ]',
    '   0: 2n',
    'self: Bag (circular)',
  ]);
  expect(outline(lines[1]).filter((row) => !/^ \d/.test(row))).toEqual([
    '(1) [ 1 ]',
    'Uint8Array(2) [ 0, 0 ]',
    '{ at: Date, find: RegExp, go: [function go] }',
    ' at: 1970-01-01T00:00:00.000Z',
    ' find: /a/',
    ' go: [function go]',
  ]);
  const rows = readDetail(lines[0].detail);
  expect(visibleRows(rows, new Set(['0', '4'])).map(({ id }) => id)).toEqual(['0', '1', '3', '8']);
});

test("a game object shows its own fields first, and the engine's getters but not a script's", async () => {
  const lines = await logged(`
    let reads = 0;
    class Sly extends Map { get size() { return reads++; } entries() { reads++; } static get name() { reads++; } }
    class Hero extends GameObject {
      knobs = tune({ speed: [3, 0, 9] });
      deep = [[[{ get a() { return reads++; }, sly: new Sly(), get [Symbol.toStringTag]() { reads++; } }]]];
    }
    console.log(an.add(new Hero({ x: 5 })));
    console.log(reads);`);
  expect(outline(lines[0])).toEqual(
    expect.arrayContaining([' speed: 3', '    a: (getter)', 'parent: Engine']),
  );
  expect(outline(lines[0]).slice(0, 3)).toEqual(['x: 5', 'y: 0', 'knobs: { speed: 3 }']);
  expect(lines[1].text).toBe('0');
});

test('every line knows where it was logged, and errors, warnings and traces have their stacks', async () => {
  const lines = await logged(`
    const fail = () => new RangeError('no', { cause: 1 });
    const call = (name, ...values) => console[name](...values);
    for (const name of ['log', 'warn', 'error', 'trace']) call(name, name);
    call('assert', false);
    call('error', 'caught', fail());`);
  expect(lines.map(({ at }) => at)).toEqual(Array(6).fill({ file: 'main.ts', line: 3 }));
  expect(lines[0].detail).toBeUndefined();
  for (const line of lines.slice(1, 4))
    expect(outline(line)).toEqual(['at main.ts:3', 'at main.ts:4']);
  expect(outline(lines[4])).toEqual(['at main.ts:3', 'at main.ts:5']);
  expect(outline(lines[5])).toEqual(['at main.ts:2', 'at main.ts:6', "message: 'no'", 'cause: 1']);
  expect(readDetail(lines[5].detail)[0].at).toEqual({ file: 'main.ts', line: 2 });
});

test('lines that read the same collapse only if they hold the same', async () => {
  const lines = await logged('for (const n of [1, 1, 2]) console.log([[[[n]]]]);');
  expect(lines.map(({ count }) => count)).toEqual([2, 1]);
  expect(lines[0].text).toBe(lines[1].text);
});

test('any value, however wide or deep, gives rows that fit and that the page accepts', async () => {
  const { run } = (await logged('')).headless;
  const grow = (leaf, width, depth) =>
    depth === 0 ? leaf : Array(width).fill(grow(leaf, width, depth - 1));
  const sizes = [fc.integer({ min: 1, max: 150 }), fc.integer({ min: 1, max: 12 })];
  const leaf = fc.oneof(
    fc.anything({
      withMap: true,
      withSet: true,
      withDate: true,
      withNullPrototype: true,
      withTypedArray: true,
    }),
    fc.constant('\0'.repeat(999)),
  );
  fc.assert(
    fc.property(leaf, ...sizes, (...shape) => {
      const { detail } = new LineDetails(run).of({ values: [grow(...shape)], traced: false });
      expect(detail.length).toBeLessThanOrEqual(MAX_DETAIL_LENGTH);
      const rows = readDetail(detail);
      expect(rows[0].key).toBe('0');
      for (const [index, { opens, depth }] of rows.entries()) {
        if (opens) expect(rows[index + 1].depth).toBe(depth + 1);
      }
    }),
    { numRuns: 60 },
  );
  expect(readDetail('[{"depth":"<b>"}]')[0].text).toMatch(/no sense/);
});

test('a large object in every tick keeps its detail, and a flood of them does not', async () => {
  const big = 'Array.from({ length: 99 }, (_, i) => ({ tick: an.tick, n, a: i, b: i, c: i }))';
  const steady = await logged(`const n = 0; console.log(${big});`, 150);
  expect(steady.filter(({ detail }) => detail)).toHaveLength(150);
  const flood = await logged(`for (let n = 0; n < 300; n++) console.log(${big});`);
  expect(flood).toHaveLength(300);
  expect(flood.filter(({ detail }) => detail).length).toBeLessThan(150);
});
