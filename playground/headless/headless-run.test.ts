import { expect, test } from 'vitest';
import { pow, sin } from '../../engine/math/portable';
import { createProject } from '../project/project';
import { SCENE } from '../testing/scene';
import { HeadlessRun } from './headless-run';

async function run(code, ticks = 2, settings = {}) {
  const files = typeof code === 'string' ? { 'main.ts': code } : code;
  const lines = [];
  const headless = await HeadlessRun.start(createProject({ files, ...settings }), (_, text) =>
    lines.push(text),
  );
  headless.advance(ticks);
  return { lines, hash: headless.hash() };
}

async function failure(code) {
  const { problem } = await run(code).then(
    () => expect.unreachable(),
    (error) => error,
  );
  return `${problem.stack[0]?.file}:${problem.stack[0]?.line}: ${problem.message}`;
}

test('the hash of a physics scene is pinned, and follows the seed', async () => {
  // Recorded hashes in links and tests depend on this. If it changes, they all stop matching.
  expect((await run(SCENE, 1200)).hash).toBe('b13ae7a551aac636');
  expect((await run(SCENE, 1200, { seed: 2 })).hash).not.toBe('b13ae7a551aac636');
});

test("a script's maths, randomness and clocks are the run's own", async () => {
  const { lines } = await run(
    `console.log(Math.random() === new Random(1).float(), Math.sin(1e5), 1.1 ** 7.7);
     an.timer.after(1, () => console.log(performance.now(), new Date().toISOString(), Date.now() % 1e4));`,
    120,
  );
  expect(lines).toEqual([
    `true ${sin(1e5)} ${pow(1.1, 7.7)}`,
    '1000 2026-01-01T00:00:01.000Z 1000',
  ]);
  expect(Math.sin).not.toBe(sin);
});

test.each([
  ['2 ** 3 ** 2', '512'],
  ['(console.time(), structuredClone({ a: atob("Yg==") }))', "{ a: 'b' }"],
  ['(1 + 1) /* ** */ ** (1, 3) * 2', '16'],
  ['(-2) ** 2 + 2 ** -1', '4.5'],
  ['2n ** 70n', '1180591620717411303424n'],
  ['`${2 ** 2} ** 2`', '4 ** 2'],
  ['(() => { let a = 2; a **= a **= 2; return(a)**1 })()', '16'],
  ['(() => { const a = [2, 3]; let i = 0\n a[i++] **= 3\n return [a, i] })()', '[ [ 8, 3 ], 1 ]'],
  [
    '(() => { let n = 0; const o = { v: 3 }; const f = () => (n++, o); f().v **= 2; return [o.v, n] })()',
    '[ 9, 1 ]',
  ],
  ['new (class { #v = 2; w = (this.#v **= 5) })().w', '32'],
  ['(({ a = 2 ** 4 }) => a)({})', '16'],
])('%s is %s', async (expression, value) => {
  expect((await run(`console.log(${expression})`)).lines).toEqual([value]);
});

test('every ** goes through the portable function', async () => {
  const code = `let same = 0;
    for (let i = 1; i <= 500; i++) {
      const o = { v: i / 7 };
      o.v **= 1 + i / 99;
      if (o.v === Math.pow(i / 7, 1 + i / 99) && o.v === (i / 7) ** (1 + i / 99)) same++;
    }
    console.log(same);`;
  expect((await run(code)).lines).toEqual(['500']);
});

test('files import each other, in a circle too, and run once', async () => {
  const { lines } = await run({
    'main.ts': `import { even } from './lib/even.js'; import data from './data.json'; import './lib';
      const color = 'a name of my own';
      console.log(even(data.n), color);`,
    'lib/even.ts':
      "import { odd } from './odd'; export const even = (n: number): boolean => !n || odd(n - 1);",
    'lib/odd.js':
      "import { even } from '../lib/even'; console.log('odd'); export const odd = (n) => !!n && even(n - 1);",
    'lib/index.ts': "import './odd';",
    'data.json': '{ "n": 4 }',
    'unused.ts': 'not code at all',
  });
  expect(lines).toEqual(['odd', 'true a name of my own']);
});

test.each([
  ['interface A {\n  a: 1;\n}\nnull.x;', /^main.ts:4: TypeError/],
  ['\nconst a = ;', /^main.ts:2: SyntaxError/],
  ['let a;\n\nlet a;', /^main.ts:3: SyntaxError: .*already been declared/],
  ["\nthrow 'oops';", /^main.ts:2: oops$/],
  ["const a = 2\n  ** 3;\nan.layer('a').circle(0, NaN, 1, colors.red);", /^main.ts:3: .*circle: y/],
  ["an.timer.after(0, () => {\n  throw new Error('late');\n});", /^main.ts:2: late$/],
  ["\nimport './gone';", /^main.ts:2: Cannot import '.\/gone'/],
  ["import 'node:fs';", /^main.ts:1: .*only its own files/],
  ['\nsetTimeout(() => {}, 5);', /^main.ts:2: setTimeout is not available.*an.timer/],
  ['\nnamespace A { export const b = 1; }', /^main.ts:2: A namespace/],
  ['\n\nasync function f() {}', /^main.ts:3: async.*an.timer/],
  ['function f() {\n  f();\n}\nf();', /^main.ts:[12]: RangeError/],
])('%j fails at its line', async (code, expected) => {
  expect(await failure(code)).toMatch(expected);
});

test('an error in a second file is reported there, whatever its name', async () => {
  const files = {
    'main.ts': "import { f } from './é (2)';\nf();",
    'é (2).ts': 'export function f() {\n\n  g();\n}',
  };
  expect(await failure(files)).toBe('é (2).ts:3: ReferenceError: g is not defined');
});

test('a tick that never ends is stopped', async () => {
  expect(await failure('export function update() { while (true) {} }')).toContain(
    'more than 3 seconds',
  );
});

test('the console shows objects, the engine’s included', async () => {
  const { lines } = await run(
    "console.warn('a', { b: [1, 'c'] }, undefined); console.log(an.add(new Timer()))",
  );
  expect(lines[0]).toBe("a { b: [ 1, 'c' ] } undefined");
  expect(lines[1]).toMatch(
    /^Timer \{ name: undefined, x: 0, .*parent: \[Engine\], .*dead: false \}$/,
  );
});
