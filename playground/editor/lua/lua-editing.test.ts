import { insertNewlineAndIndent } from '@codemirror/commands';
import {
  foldable,
  indentOnInput,
  indentRange,
  matchBrackets,
  syntaxTree,
} from '@codemirror/language';
import { ChangeSet, EditorState, Text } from '@codemirror/state';
import { expect, test, vi } from 'vitest';
import { Documents } from '../documents';
import { loadLua } from '../late-language';
import { renameEdits } from '../rename';
import { colourAt } from '../tweaks/colours';
import { numberAt } from '../tweaks/numbers';
import { tuningEdits } from '../tweaks/write-tuning';
import { lua } from './language';

const stateOf = (doc) => EditorState.create({ doc, extensions: [lua, indentOnInput()] });
const edited = (text, changes = []) =>
  ChangeSet.of(changes, text.length)
    .apply(Text.of(text.split('\n')))
    .toString();

// First, since the others load the grammar.
test('a file that is opened before the grammar has arrived gets it later', async () => {
  const documents = new Documents({ 'main.lua': 'x = 1' }, [], () => {});
  const tree = () => String(syntaxTree(documents.stateOf('main.lua')));
  expect(tree()).toBe('');
  await vi.waitFor(() => expect(tree()).toContain('Assignment'), 60_000);
});

const INDENTED = `function Player:update(dt)
  for i = 1, 3 do
    if a and
      b then
      ending = 'if' -- do
    elseif c then
      timer_after(t, 1, function()
        local sum = 1 +
          2
      end)
    else
      elsewhere = {
        { x = 1 },
      }
    end
  end
  repeat
    if done then return end
  until f(
    1
  )
end
x = 1`;

test('lines indent themselves as they are typed', () => {
  let state = stateOf('');
  for (const key of INDENTED.replace(/^ +/gm, '')) {
    if (key === '\n') insertNewlineAndIndent({ state, dispatch: (it) => (state = it.state) });
    else state = state.update(state.replaceSelection(key), { userEvent: 'input.type' }).state;
  }
  expect(state.doc.toString()).toBe(INDENTED);
});

test('code is indented afresh, but for its long strings', () => {
  const flat = `${INDENTED.replace(/^ +/gm, ' ')}\ny = [[\n     if\n]]`;
  const changes = indentRange(stateOf(flat), 0, flat.length);
  expect(edited(flat, changes)).toBe(`${INDENTED}\ny = [[\n     if\n]]`);
});

test.each([
  [1, /^function Player:update\(dt\)…end\nx/],
  [4, /b then…\n {4}elseif/],
  [7, /function\(\)…end\)/],
  [12, /elsewhere = \{…\}/],
  [17, /repeat…\n {2}until/],
])('line %i folds', (number, expected) => {
  const state = stateOf(INDENTED);
  const { from, to } = state.doc.line(number);
  expect(edited(INDENTED, { ...foldable(state, from, to), insert: '…' })).toMatch(expected);
});

test("a block's keywords match as brackets do", () => {
  expect(matchBrackets(stateOf(INDENTED), 0, 1).end.from).toBe(INDENTED.lastIndexOf('end'));
});

test.each([
  [numberAt, 'x = a and -|1', 2, 'x = a and 1'],
  [numberAt, 'x = { -- note\n-|1 }', 2, 'x = { -- note\n1 }'],
  [numberAt, 'x = a - |1', 3, 'x = a + 2'],
  [numberAt, 'x = a- -|1', -1, 'x = a- -2'],
  [numberAt, 'x = |2 ^ b', -3, 'x = (-1) ^ b'],
  [numberAt, '-- |1', 1, undefined],
  [colourAt, 'x = co|lor(1, 2, 3, fade)', '#102030', 'x = color(16, 32, 48, fade)'],
  [colourAt, 'x = hsl_|color(0, 1, 0.5)', '#0000ff', 'x = hsl_color(240, 1, 0.5)'],
  [colourAt, 'x = my.co|lor(1, 2, 3)', '#102030', undefined],
  [colourAt, 'x = colors.bl|ue', '#102030', undefined],
])('%o in %j', (find, code, value, expected) => {
  const doc = code.replace('|', '');
  const literal = find(stateOf(doc), code.indexOf('|'));
  expect(literal && edited(doc, { ...literal, insert: literal.spell(value) })).toBe(expected);
});

test.each([
  [
    "tune{ a = {-1, -5, 5}, ['b c'] = --[[ on ]] true, d = {'x', \"y\", 'z'} }",
    { a: 2.5, 'b c': false, d: 'z' },
    "tune{ a = {2.5, -5, 5}, ['b c'] = --[[ on ]] false, d = {'z', 'x', \"y\"} }",
  ],
  [
    'local a = {1, 0, 9} local s = {a = a} tune(s)',
    { a: 2 },
    'local a = {2, 0, 9} local s = {a = a} tune(s)',
  ],
  ['local u = {1, 0, 9} tune{ a = u, b = u }', { a: 2 }, undefined],
  ['local s = {a = true} s = f() tune(s)', { a: false }, undefined],
  ['tune{ a = {2 * 3, 0, 9} } other{ a = {1, 0, 9} }', { a: 2 }, undefined],
])('values are written back into %s', async (code, tuning, expected) => {
  await loadLua();
  const { edits, unwritten } = tuningEdits({ files: { 'main.lua': code }, tuning }, []);
  expect(edited(code, edits.get('main.lua'))).toBe(expected ?? code);
  expect(unwritten).toEqual(expected ? [] : ['a']);
});

test.each([
  [
    'a/b.lua',
    'c/init.lua',
    `require('a.b') require "a/b" f('a.b') -- require('a.b')`,
    `require('c') require "c" f('a.b') -- require('a.b')`,
  ],
  ['a/b.lua', 'c/d.lua', 'pcall(require, [[a/b]])', 'pcall(require, [[c/d]])'],
  ['a/b.lua', 'e.lua', "require('e') require('anchor')", "require('e.init') require('anchor')"],
  [
    'a.png',
    "Jo's.png",
    `f('a.png', "./a.png", 'b/a.png')`,
    `f('Jo\\'s.png', "./Jo's.png", 'b/a.png')`,
  ],
])('renaming %s to %s mends the code', async (from, to, code, expected) => {
  await loadLua();
  const edits = renameEdits({ 'main.lua': code, 'a/b.lua': '', 'e/init.lua': '' }, from, to);
  expect(edited(code, edits.get('main.lua'))).toBe(expected);
});
