import { describe, expect, test } from 'vitest';
import { findSymbols } from '../search/symbols';
import { symbolIndex } from '../search/symbol-index';
import { docHtml } from './lua-html';
import { LuaReference } from './lua-reference';
import { codeLinker } from './names';
import { Reference } from './reference';

const tsEntry = (id, kind, members = []) => {
  const [name, owner] = id.split('.').reverse();
  const forms = [{ code: [name], comment: 'Flies.', parameters: [] }];
  return { id, name, owner, label: id, kind, forms, members, bases: [] };
};
const api = [
  tsEntry('Kite', 'class', [tsEntry('Kite.reelIn', 'method')]),
  tsEntry('mend', 'function'),
  tsEntry('soar', 'function'),
];
const kites = [
  { usage: 'kite(tail=12)', doc: 'Makes one.' },
  { usage: 'kite_reel_in(kite, [gust], speed?)', doc: 'Unlike `mend`, `gust` or `kite_reel_in`.' },
  { usage: 'kite:let_out(length)', doc: 'Pays out line.' },
  { usage: 'kite:drop()', doc: 'Lets go.' },
  { usage: 'math.drift(x)', doc: 'Wanders.' },
  { usage: 'mend()', doc: 'Patches.' },
  { usage: 'gust()', doc: 'Blows.' },
  { usage: 'wind', doc: 'Its speed.' },
];
const lua = new LuaReference(
  [
    { slug: 'kites', entries: kites },
    { slug: 'boats', entries: [{ usage: 'boat_new()', doc: 'Is on no page.' }] },
  ],
  [{ slug: 'lua/flying', lua: 'kites' }],
  '/b/',
);
const reference = new Reference(
  api,
  [{ slug: 'ts', symbols: api.map(({ id }) => id) }],
  '/b/',
  lua,
);
const anchorIn = (url) => url?.split('#')[1];

describe('inline code', () => {
  const places = [
    { in: 'log' },
    { in: 'manual', text: '```lua\n```\n```ts run\n```\n' },
    { in: 'manual', text: '```lua run\n```\n' },
    { in: 'manual', lua: 'kites' },
  ];
  const _ = undefined;

  test.each([
    ['kite_reel_in(k)', 'Kite.reelIn', 'lua-kite_reel_in', 'lua-kite_reel_in', 'lua-kite_reel_in'],
    ['math.drift', 'lua-math.drift', 'lua-math.drift', 'lua-math.drift', 'lua-math.drift'],
    ['mend', _, 'mend', 'lua-mend', 'lua-mend'],
    ['soar', _, 'soar', _, _],
    ['reelIn', 'Kite.reelIn', 'Kite.reelIn', 'Kite.reelIn', 'Kite.reelIn'],
    ['kite(3)', _, _, 'lua-kite', 'lua-kite'],
    ['kite', _, _, _, _],
    ['wind', _, _, _, 'lua-wind'],
    ['let_out', _, _, 'lua-kite:let_out', 'lua-kite:let_out'],
    ['self.kite:drop()', _, _, 'lua-kite:drop', 'lua-kite:drop'],
    ['ball:drop()', _, _, _, _],
    ['boat_new', _, _, _, _],
  ])('%s, in a log and on a TypeScript page, a Lua page and its own', (code, ...anchors) => {
    expect(places.map((place) => anchorIn(codeLinker(reference, place)(code)))).toEqual(anchors);
  });
});

test('an entry links to others, but not to itself or for its parameters', () => {
  expect(docHtml(lua.get('kite_reel_in'), lua).match(/(?<=href=")[^"]*/g)).toEqual([
    '/b/docs/lua/flying/#lua-mend',
  ]);
});

test.each([
  ['kite_reel_in(', 'lua-kite_reel_in'],
  ['reel_in', 'Kite.reelIn'],
  ['self.kite:let_out', 'lua-kite:let_out'],
  ['math.dr', 'lua-math.drift'],
  ['gust', 'lua-gust'],
  ['kite', 'Kite'],
  ['mend', 'mend'],
])('a search for "%s" puts %s first', (query, anchor) => {
  expect(anchorIn(findSymbols(symbolIndex(reference), query)[0]?.url)).toBe(anchor);
});
