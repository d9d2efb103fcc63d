import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { filesIn, pathFrom } from '../build/files';
import { loadSettings } from '../build/settings';
import { anchor } from '../testing/cli';
import { newSite } from './new-command';

// package.spec.ts has the real one.
vi.mock('./pack-self', () => ({ packSelf: () => ({ name: 'own.tgz', bytes: 'packed' }) }));
vi.spyOn(console, 'log').mockImplementation(() => {});

const namesIn = (folder) => filesIn(folder).map((path) => pathFrom(folder, path));
const read = (...path) => readFileSync(join(...path), 'utf8');

test('a new site is named after its folder, and depends on the copy that it carries', () => {
  const folder = join(folderWith({}), 'été-kites');
  newSite(folder, { address: 'https://example.com/kites' });
  expect(loadSettings(folder)).toMatchObject({ title: 'Été kites', base: '/kites/' });
  expect(JSON.parse(read(folder, 'package.json')).dependencies).toEqual({
    'anchor-playground': 'file:vendor/own.tgz',
  });
  expect(read(folder, 'vendor/own.tgz')).toBe('packed');
  expect(anchor(['run', 'content/games/catch'], folder).status).toBe(0);
  expect(() => newSite(folder, {})).toThrow('there is a site here already');
});

test.each([
  ['github:someone/anchor#abc', false],
  ['git+https://example.com/anchor.git', false],
  ['git+file:///somewhere/anchor', true],
  ['file:../anchor.tgz', true],
  ['^0.1.0', true],
])("the author's files stay as they are, with the package from %s", (source, isCarried) => {
  const own = {
    'package.json': JSON.stringify({ dependencies: { 'anchor-playground': source } }),
    '.gitignore': 'mine',
    'logs/mine.md': '# Mine',
  };
  const folder = folderWith(own);
  newSite(folder, {});
  for (const [name, text] of Object.entries(own)) expect(read(folder, name)).toBe(text);
  expect(namesIn(join(folder, 'logs'))).toEqual(['mine.md']);
  expect(namesIn(folder).includes('vendor/own.tgz')).toBe(isCarried);
});

test('a bad base path is refused before anything is written', () => {
  const folder = folderWith({});
  expect(() => newSite(folder, { base: 'a b' })).toThrow('a base path is like');
  expect(readdirSync(folder)).toEqual([]);
});
