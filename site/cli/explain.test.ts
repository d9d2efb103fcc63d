import { expect, test } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { anchor } from '../testing/cli';

test('a mistake in a Markdown page stops a build with its file and line, and no stack', () => {
  const folder = folderWith({ 'docs/é b.md': '# Kites\n\n![](none.png)' });
  const { status, stderr } = anchor(['build'], folder);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^docs.é b\.md:3: there is no picture "none\.png"$/m);
  expect(stderr).not.toMatch(/^ +at |Failed to parse/m);
}, 120_000);
