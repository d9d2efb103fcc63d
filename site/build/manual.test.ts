import { expect, test } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { listManual } from './manual';

test('sections are in the order of their first pages, and each keeps its pages together', () => {
  const page = (section, order) => `---\nsection: ${section}\norder: ${order}\n---\n`;
  const docs = folderWith({
    'a.md': page('Guides', 2),
    'b.md': page('Start', 30),
    'c.md': page('Start', 1),
    'd.md': '# Loose',
    'guides/e.mdx': page('Guides', 10),
  });
  expect(listManual(docs).map(({ slug }) => slug)).toEqual(['c', 'b', 'a', 'guides/e', 'd']);
});

test('a draft is listed only for a preview', () => {
  const docs = folderWith({ 'a.md': '---\ndraft: true\n---\n' });
  expect(listManual(docs)).toEqual([]);
  expect(listManual(docs, { showsDrafts: true })).toMatchObject([{ slug: 'a', draft: true }]);
});
