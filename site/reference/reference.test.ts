import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { listManual } from '../build/manual';
import { readLog } from '../logs/catalogue';
import { renderLog } from '../logs/render-log';
import { symbolIndex } from '../search/symbol-index';
import { findSymbols } from '../search/symbols';
import * as check from '../testing/reference-checks';
import { cached } from './cache';
import { extractApi } from './extract';
import { commentHtml, declarationHtml } from './html';
import { loadReference, unknownSymbols } from './load';
import { codeLinker, Names } from './names';
import { Reference } from './reference';
import { findUsage } from './usage';

const ENTRY = join(import.meta.dirname, 'testing/kites.ts');
const api = await extractApi(ENTRY);
const reference = new Reference(api, [{ slug: 'all', symbols: api.map(({ id }) => id) }], '/b/');
const codeOf = (id) => reference.get(id).forms.flatMap(({ code }) => code);

describe('an entry', () => {
  test('has each way to call it, with rest tuples spelt out and defaults as values', () => {
    expect(codeOf('Kite.launch')).toEqual([
      'kite.launch(speed: number, options?: LaunchOptions): void',
      'kite.launch(speed: number, name: string, options?: LaunchOptions): void',
    ]);
    expect(codeOf('Kite.reelIn')).toHaveLength(2);
    expect(codeOf('Kite.constructor')).toEqual(['new Kite(tail = 12)']);
    expect(codeOf('Wind.push')).toEqual(['an.wind.push(): void']);
    expect(reference.get('LaunchOptions.lineLength').defaultValue).toBe('`40`');
  });

  test('lists its own members, and neither inherited nor internal ones', () => {
    const namesIn = (id) => reference.get(id).members.map(({ name }) => name);
    expect(namesIn('Kite')).toEqual(['constructor', 'launch', 'reelIn']);
    expect(reference.get('Kite').bases).toEqual(['Flyer']);
    expect(namesIn('Wind')).not.toContain('constructor');
    expect(namesIn('knots').sort()).toEqual(['bowline', 'hitch']);
    expect(reference.get('knots.bowline').forms[0].comment).toBe('Ties two lines.');
  });

  test('links the types in its signature and the names in its comment, but no parameter', async () => {
    const [kite, launch] = [reference.get('Kite'), reference.get('Kite.launch')];
    const linksIn = (html) => html.match(/(?<=href=")[^"]*/g);
    const comment = (entry) => commentHtml(entry.forms[0].comment, entry, reference);
    expect(linksIn(declarationHtml(codeOf('Kite.launch')[0], launch, reference))).toEqual([
      '/b/docs/all/#LaunchOptions',
    ]);
    expect(linksIn(await comment(kite))).toEqual([
      '/b/docs/all/#Kite.reelIn',
      '/b/docs/all/#Kite.launch',
    ]);
    expect(linksIn(await comment(launch))).toBeNull();
  });
});

describe('inline code', () => {
  const meant = (code, context) => new Names(reference, context).resolve(code)?.id;

  test.each([
    ['reelIn', 'Kite.reelIn'],
    ['reel_in', 'Kite.reelIn'],
    ['kite.reelIn', 'Kite.reelIn'],
    ['kite:reel_in(3)', 'Kite.reelIn'],
    ['kite_reel_in', 'Kite.reelIn'],
    ['mine.reelIn(f(1), 2);', 'Kite.reelIn'],
    ['an.wind.push(…)', 'Wind.push'],
    ['this.kite.push', 'Flyer.push'],
    ['new Kite(3)', 'Kite'],
    ['papers.pale_blue', 'papers.paleBlue'],
    ['mend()', 'mend'],
    ...[
      'push',
      'x',
      'update',
      'red',
      'speed',
      'list.push(1)',
      'ctx.reelIn()',
      'kite.lua',
      'kite_x',
      'kite_push',
    ]
      .concat(['an.wind.reelIn', 'mend() + 1', 'constructor', 'Other.reelIn'])
      .map((code) => [code, undefined]),
  ])('%s means %s, in the manual and in logs', (code, id) => {
    expect([meant(code, { in: 'manual' }), meant(code, { in: 'log' })]).toEqual([id, id]);
  });

  test.each(['launch', 'mend', 'lineLength'])('%s is linked in the manual alone', (code) => {
    expect(meant(code, { in: 'manual', text: 'A kite.' })).toContain(code);
    expect(meant(code, { in: 'log', text: 'A kite.' })).toBeUndefined();
  });

  test("a plain word is not a class's where that is not spoken of, nor with too many arguments", () => {
    expect(meant('launch()', { in: 'manual', text: 'A rocket.' })).toBeUndefined();
    expect(meant('speed(kite)', { in: 'manual' })).toBe('speed');
    expect(meant('speed(x, y)', { in: 'manual' })).toBeUndefined();
  });

  test("a shared name means the page's own subject", () => {
    expect(meant('push', { in: 'manual', symbols: ['Wind'] })).toBe('Wind.push');
    expect(meant('x', { in: 'manual', symbols: ['Flyer'] })).toBe('Flyer.x');
    expect(meant('x', { in: 'manual', symbols: ['Flyer', 'Wind'] })).toBeUndefined();
  });

  test.each([
    ['log.md', '# Log\n\n> Use `reel_in`, [not `Kite`](/logs/), and `<b>`.\n'],
    ['log.txt', 'Log\n\nUse `reel_in`, not reel_in, and `<b>`.\n'],
  ])('is linked in %s', async (name, text) => {
    const path = join(folderWith({ [name]: text }), name);
    const settings = { base: '/b/', logs: '', linkCode: codeLinker(reference, { in: 'log' }) };
    const { body } = await renderLog(readLog(path), path, settings);
    expect(body.match(/<a class="api-link".*?<\/a>/g)).toEqual([
      '<a class="api-link" href="/b/docs/all/#Kite.reelIn"><code>reel_in</code></a>',
    ]);
    expect(body).toContain('&lt;b&gt;');
  });
});

test.each([
  ['reelIn', 'Kite.reelIn'],
  ['reel_in', 'Kite.reelIn'],
  ['Kite.reelIn', 'Kite.reelIn'],
  ['kite:reel_in(', 'Kite.reelIn'],
  ['kite_reel_in', 'Kite.reelIn'],
  ['mine.reelIn', 'Kite.reelIn'],
  ['an.kite.re', 'Kite.reelIn'],
  ['ree', 'Kite.reelIn'],
  ['down', 'Wind.calmDown'],
  ['an.wind.push', 'Wind.push'],
  ['kite.push', 'Flyer.push'],
  ['Kite', 'Kite'],
  ['an.kite', 'Sky.kite'],
  ['new Kite', 'Kite.constructor'],
  ['quetzal', undefined],
  [' . ', undefined],
])('a search for "%s" puts %s first', (query, id) => {
  expect(findSymbols(symbolIndex(reference), query)[0]?.url.split('#')[1]).toBe(id);
});

describe('the checks find', () => {
  test('what has no doc comment', () => {
    expect(check.undocumented(api).sort()).toEqual([
      'Kite.reelIn, overload 2',
      'Kite.reelIn.gently',
      'LaunchOptions.gusty',
      'Named',
      'knots.hitch',
    ]);
  });

  test('a link that leads nowhere', () => {
    expect(check.deadLinks(reference)).toEqual(['Kite links to nowhere']);
  });

  test('exports on no page or on two, and pages with no example', () => {
    const docs = folderWith({
      'a.mdx': '---\nsymbols: Kite, Wind, Gale\n---\n```ts run\n```\n',
      'b.mdx': '---\nsymbols: Kite\n---\n```ts\n```\n',
    });
    const three = reference.named(['Kite', 'Wind', 'Sky']);
    const faulty = new Reference(three, listManual(docs), '/');
    expect(check.misplaced(faulty)).toEqual([
      'Kite is on 2 pages',
      'Sky is on 0 pages',
      'Gale is not exported',
    ]);
    expect(check.pagesWithoutExample(faulty)).toEqual(['b']);
  });

  test('what is never called, going by types and not by names', () => {
    const main = `import { Mine } from './mine';
      new Mine().launch(1, { lineLength: 2 });
      an.wind.push();
      knots.bowline();
      const calmDown = () => [mend].push(mend); // an.kite.reelIn()
      calmDown();`;
    const mine = 'export class Mine extends Kite { update() { speed(this); } }';
    const usage = findUsage(ENTRY, api, [{ 'main.ts': main, 'mine.ts': mine }]);
    expect(check.uncalled(reference, usage).sort()).toEqual([
      'Flyer.push',
      'Kite.reelIn',
      'Wind.calmDown',
      'knots.hitch',
      'mend',
    ]);
    expect(usage[0].used).toEqual(expect.arrayContaining(['mend', 'LaunchOptions.lineLength']));
  });
});

test('a result is computed once for each key, and again if its file is damaged', async () => {
  const folder = folderWith({});
  const compute = vi.fn(async () => [compute.mock.calls.length]);
  const results = [];
  for (const key of ['a', 'a', 'b']) results.push(await cached(folder, key, compute));
  writeFileSync(join(folder, 'a.json'), '[');
  results.push(await cached(folder, 'a', compute));
  expect(results.flat()).toEqual([1, 1, 2, 3]);
  expect(readdirSync(folder)).toEqual(['a.json', 'b.json']);
});

test('a site with no page of symbols never reads the engine', async () => {
  const folder = folderWith({ 'docs/a.md': '# A', 'engine/api.ts': 'export const a = 1;' });
  const settings = { packageRoot: folder, docs: join(folder, 'docs'), base: '/' };
  expect(await loadReference(settings)).toBeUndefined();
  expect(readdirSync(folder)).toEqual(['docs', 'engine']);
});

test('an unknown Lua subject is warned of, with those that there are', async () => {
  const folder = folderWith({ 'docs/a.md': '---\nlua: timer\n---\n' });
  const settings = { packageRoot: folder, docs: join(folder, 'docs'), base: '/' };
  expect(await unknownSymbols(settings)).toEqual([expect.stringMatching(/"timer" is .* timers,/)]);
});
