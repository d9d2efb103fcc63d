import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { diffBlock } from '../markdown/code-block';
import { wordsOf } from '../markdown/fence-options';
import { readLog } from './catalogue';
import { readPlainText } from './read-text';
import { renderLog } from './render-log';

test.each(['log.md', 'log.jsonl'])('%s is refused unread if it is over 500 MB', (name) => {
  const path = join(folderWith({ [name]: '' }), name);
  truncateSync(path, 501 * 2 ** 20);
  expect(() => readLog(path)).toThrow(`${name}: a transcript can be up to 500 MB`);
});

test('a page that would pass the longest string is refused by the name of its log', async () => {
  const log = readPlainText('Title\n\n`a`');
  const linkCode = () => 'a'.repeat(2 ** 30);
  await expect(renderLog(log, 'log.txt', { linkCode })).rejects.toThrow('log.txt: it is too large');
});

test("millions of repeats do not overflow a pattern's stack", () => {
  expect(wordsOf(`ts run ${'a'.repeat(12e6)}`)[1]).toBe('run');
  expect(diffBlock('+\n'.repeat(6e6)).added).toBe(6e6);
  expect(readPlainText('a.'.repeat(6e6)).source).toBeUndefined();
});
