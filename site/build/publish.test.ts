import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { filesIn } from './files';
import { publish } from './publish';

test('a build replaces the last build, and leaves other files alone', () => {
  const out = folderWith({ CNAME: 'mine' });
  publish(folderWith({ 'index.html': '1', 'logs/old/index.html': '' }), out);
  writeFileSync(join(out, 'logs/photo.png'), '');
  publish(folderWith({ 'index.html': '2' }), out);
  expect(filesIn(out).map((path) => relative(out, path))).toEqual([
    'CNAME',
    'index.html',
    'logs/photo.png',
  ]);
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toBe('2');
});

test('it refuses to overwrite a file that no build wrote', () => {
  const out = folderWith({ 'index.html': 'mine' });
  expect(() => publish(folderWith({ 'index.html': '' }), out)).toThrow('would overwrite');
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toBe('mine');
});

test("an author's own 404 page is kept, build after build", () => {
  const out = folderWith({ '404.html': 'mine' });
  for (const text of ['1', '2']) publish(folderWith({ '404.html': text, 'rss.xml': text }), out);
  expect(filesIn(out).map((path) => readFileSync(path, 'utf8'))).toEqual(['mine', '2']);
});
