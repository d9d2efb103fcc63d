// The language service, against the types that a build gives it.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as api from '../../engine/api';
import { isScript } from '../../playground/compiler/imports';
import { SCRIPT_OPTIONS } from '../../playground/language/script-types';
import { Service } from '../../playground/language/service';
import { listExamples } from '../examples/gallery';
import { listGames } from './games';
import { readScriptTypes } from './language-plugin';

const service = new Service(readScriptTypes(process.cwd()));

/** A source whose cursor is at the `|`. */
function at(code, others = {}, file = 'main.ts') {
  const files = { ...others, [file]: code.replace('|', '') };
  return [{ files, assets: ['art/hero.png', 'jump.wav'], file }, code.indexOf('|')] as const;
}
const messages = (...source) => service.check(at(...source)[0]).map(({ message }) => message);
const labels = (...source) => service.suggest(...at(...source)).options.map(({ label }) => label);

describe('checking', () => {
  test('uses the settings of content/, where it finds nothing wrong', () => {
    const { compilerOptions } = JSON.parse(readFileSync('content/tsconfig.json', 'utf8'));
    expect(SCRIPT_OPTIONS).toEqual(compilerOptions);
    const projects = [...listGames('content'), ...listExamples('content')];
    expect(projects.length).toBeGreaterThan(40);
    for (const { slug, project } of projects) {
      const { files } = project;
      for (const file of Object.keys(files).filter(isScript))
        expect(service.check({ files, assets: [], file }), `${slug}/${file}`).toEqual([]);
    }
  });

  test('knows no DOM, and says what to use for a timeout', () => {
    expect(messages('document; setTimeout(() => {});')).toEqual([
      "Cannot find name 'document'.",
      expect.stringContaining('use an.timer.after'),
    ]);
  });

  test('counts a CRLF as the editor does', () => {
    expect(service.check(at('1;\r\n2;\r\nnope;')[0])).toMatchObject([{ from: 6, to: 10 }]);
  });

  test('answers for the project that asks, as files come and go', () => {
    const main = "import { a } from './a.ts'; import b from './b.json'; a.toFixed(b.digits);";
    const data = { 'b.json': '{ "digits": 2 }' };
    expect(messages(main, data)).toEqual([expect.stringContaining("find module './a.ts'")]);
    expect(messages(main, { ...data, 'a.ts': 'export const a = 1;' })).toEqual([]);
    expect(messages(main, { ...data, 'a.ts': 'export const a = true;' })).toHaveLength(1);
    expect(messages(main, data)).toEqual([expect.stringContaining("find module './a.ts'")]);
  });

  test('reports only slips in JavaScript', () => {
    const loose =
      'const o = { a: 1 }; o.more = []; let n = null; export function f(x) { n.y = x; }';
    expect(messages(`${loose} an.timer.tweeen();`, {}, 'main.js')).toEqual([
      expect.stringContaining("Did you mean 'tween'"),
    ]);
  });

  test('offers the missing import, and the right spelling', () => {
    const [source] = at('game.clear(); an.timer.tweeen;', {
      'a/b.ts': "export const game = an.layer('a');",
    });
    const inserted = service
      .check(source)
      .map(({ fixes }) => fixes.map(({ edits }) => edits[0].insert.trim()));
    expect(inserted).toEqual([["import { game } from './a/b';"], ['tween']]);
  });

  test('reports broken JSON', () => {
    expect(messages('{ "a": [1] }', {}, 'a.json')).toEqual([]);
    expect(messages('{ "a": [1 }', {}, 'a.json')).not.toEqual([]);
  });
});

describe('suggestions', () => {
  test("have every one of the engine's globals, with nothing to import", () => {
    const { options } = service.suggest(...at('const a = c|', { 'b.ts': 'export const b = 1;' }));
    const free = options.filter(({ source }) => !source).map(({ label }) => label);
    expect(Object.keys(api).filter((name) => !free.includes(name))).toEqual([]);
    expect(labels('class A extends Game|')).toContain('GameObject');
    expect(labels('let a: Vec|')).toContain('Vec2');
  });

  test('come with their documentation and their entry', () => {
    const place = at('an.timer.|');
    const tween = service.suggest(...place).options.find(({ label }) => label === 'tween');
    expect(service.detail(...place, tween).description).toMatchObject({
      comment: expect.stringContaining('Moves number fields of `target` from'),
      entries: ['Timer.tween', 'Timer'],
    });
  });

  test("import from the project's other files, and never from the engine", () => {
    const place = at('new Her|', { 'things/hero.ts': 'export class Hero {}' });
    const imported = service.suggest(...place).options.filter(({ source }) => source);
    expect(imported).toMatchObject([{ label: 'Hero', source: 'things/hero.ts' }]);
    expect(service.detail(...place, imported[0]).imports).toEqual([
      { from: 0, to: 0, insert: "import { Hero } from './things/hero';\n\n" },
    ]);
  });

  test('inside a string are the paths or words that fit there', () => {
    expect(labels("an.image('|')")).toEqual(['art/hero.png']);
    expect(labels("an.audio.sound('j|")).toEqual(['jump.wav']);
    expect(labels("import '|'", { 'a.ts': '', 'a.frag': '' }, 'b/c.ts')).toEqual(['../a']);
    expect(labels("emoji('|')")).toContain('frog');
    expect(labels("console.log('an|')")).toEqual([]);
    expect(labels('// an.|')).toEqual([]);
    expect(labels('const hero|')).toEqual([]);
  });
});

test.each([
  ['ler|p(0, 1, 2)', 'lerp'],
  ['an.tim|er', 'Engine.timer'],
  ['colors.bl|ue', 'colors.blue'],
  ['ease.cubic|In', 'ease.cubicIn'],
  ["an.image('a').wid|th", 'Image.width'],
  ['class A extends GameObject { f() { this.ki|ll(); } }', 'GameObject.kill'],
  ['an.slow(1, 1, { na|me: "a" })', 'SlowOptions.name'],
  ['const lerp = 1; ler|p', undefined],
  ['Math.si|n', undefined],
  ['emojiNames.ma|p', undefined],
])('in %s the entry is %s', (code, entry) => {
  expect(service.hover(...at(code)).entries[0]).toBe(entry);
});

test('a hover shows a global as it was declared, with links as code', () => {
  const text = (code) =>
    service
      .hover(...at(code))
      .code.map(({ text }) => text)
      .join('');
  expect(text('let c: Colo|r')).toMatch(/^type Color = [^]*\}$/);
  expect(text('ler|p(0, 1, 2)')).toMatch(/^lerp\(.*\): number$/);
  expect(service.hover(...at('let c: Colo|r')).comment).toContain('with `rgba`, `hsl` or `color`.');
  expect(service.hover(...at('class A { f() { an.timer.af|ter } }')).comment).toContain(' `');
});

test('a signature marks its parameter, and ends where a callback begins', () => {
  expect(service.signature(...at('rgba(1, |)'))).toMatchObject({
    before: 'rgba(r: number, ',
    active: 'g: number',
    after: ', b: number, a?: number): Color',
  });
  expect(service.signature(...at('an.timer.after(1, () => { | })'))).toBeUndefined();
});

test("a definition is a place in the project, or the engine's entry", () => {
  const others = { 'a.ts': '\nexport const a = 1;' };
  expect(service.definition(...at("import { a } from './a'; a|", others))).toEqual({
    file: 'a.ts',
    from: 14,
    to: 15,
  });
  expect(service.definition(...at('new Spri|ng()'))).toEqual({ entries: ['Spring'] });
});
