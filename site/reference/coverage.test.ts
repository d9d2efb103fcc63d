import { expect, test } from 'vitest';
import { luaSubjects } from '../../engine/lua/catalogue';
import { listManual } from '../build/manual';
import { loadSettings } from '../build/settings';
import { listUses } from '../examples/uses';
import { root } from '../testing/cli';
import * as check from '../testing/reference-checks';
import { loadReference } from './load';

const settings = loadSettings(root);
const reference = await loadReference(settings);

test('every export, member, overload and option has a doc comment', () => {
  expect(check.undocumented(reference.exports)).toEqual([]);
});

test('every link in a doc comment leads to an entry', () => {
  expect(check.deadLinks(reference)).toEqual([]);
});

test('every export is on exactly one reference page', () => {
  expect(check.misplaced(reference)).toEqual([]);
});

test('every reference page has a runnable example', () => {
  expect(check.pagesWithoutExample(reference)).toEqual([]);
});

test('every function, method and constructor is called in the manual or the gallery', async () => {
  const uses = (await listUses(settings)).filter(({ kind }) => kind !== 'game');
  expect(check.uncalled(reference, uses)).toEqual([]);
});

test('every Lua subject is on exactly one page, which has its title', () => {
  const pages = listManual(settings.docs).filter(({ lua }) => lua);
  expect(pages.map(({ lua, title }) => [lua, title])).toEqual(
    luaSubjects.map(({ slug, title }) => [slug, title]),
  );
});

test("every Lua entry's TypeScript counterpart is in the reference", () => {
  const lost = reference.lua.entries.filter(({ ts }) => ts && !reference.get(ts));
  expect(lost.map(({ name, ts }) => `${name} names ${ts}`)).toEqual([]);
});
