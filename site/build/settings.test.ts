import { expect, test } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { featuredGame } from './games';
import { listManual } from './manual';
import { loadSettings } from './settings';

const load = (text) => loadSettings(folderWith({ 'anchor.config.json': text }));

test.each([
  ['"a" "b"', 'this is not valid JSON (colon expected)'],
  ['"titel": "a"', 'there is no setting "titel"'],
  ['"headline": 3', '"headline" must be text'],
  ['"address": "ftp://example.com"', "a site's address is like"],
  ['"address": "example.com/é"', 'a base path is like'],
  ['"base": "a b"', 'a base path is like'],
  ['"logs": "nowhere"', 'there is no such folder'],
  ['"featured": "games/none"', 'the content folder has no project'],
])('%s in the config is refused at its line', (line, problem) => {
  expect(() => featuredGame(load(`{\r\n"title": "a",\r\n${line}\r\n}`))).toThrow(
    `anchor.config.json:3: ${problem}`,
  );
});

test('a blank base path gives way to the address, in a config as editors save it', () => {
  const text = '\uFEFF{ // Mine\r\n"address": "https://example.com/kites", "base": "", }';
  expect(load(text)).toMatchObject({ origin: 'https://example.com', base: '/kites/' });
});

test('a draft is no page of the manual', () => {
  const docs = folderWith({ 'a.md': '---\ndraft: true\n---', 'b.md': '---\ndraft: false\n---' });
  expect(listManual(docs).map(({ slug }) => slug)).toEqual(['b']);
});
