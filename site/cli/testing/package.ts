import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { filesIn } from '../../build/files';
import { brokenLinks } from '../../testing/broken-links';
import { expectState } from '../../testing/browser';
import { serve } from '../../testing/build-sites';
import { checkTypes, shellIn } from './author';

// These logs are made up.
const LOGS = {
  'Kite Physics.txt':
    'example.com\n\nKite Physics\n\nSummary\n\nIt flew.\n\n1→local tail\n     2→quetzal = {}\n\nThe <end>.',
  '2026-03-09-rope.md':
    "# Rope\n\n> Show me /home/wren/rope.\n\n```ts run\nconsole.log('swinging');\n```\n",
  'later.md': '---\ndraft: true\n---\n\nThis is unfinished.',
  'knots.mdx':
    "---\ntitle: Knots\n---\n\nThere are {2 + 3} in /home/wren/knots.\n\n```ts run\nconsole.log('tied');\n```\n",
};

test('the packed tarball, installed elsewhere, publishes a folder of logs', async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), 'anchor-author-'));
  const { anchor, install, pack } = shellIn(folder);
  mkdirSync(join(folder, 'my logs'));
  for (const [name, text] of Object.entries(LOGS))
    writeFileSync(join(folder, 'my logs', name), text);
  writeFileSync(join(folder, 'package.json'), '{}');

  install(pack());
  anchor('new', '.', '--title', 'Kites');
  const printed = anchor('build', '--logs', 'my logs', '--out', 'public');
  expect(printed).toContain('Masked 2 home folders.\nLeft out 1 draft.');
  expect(readFileSync(join(folder, 'public/logs/knots/index.html'), 'utf8')).toContain(
    'There are 5 in ~/knots.',
  );
  expect(brokenLinks(join(folder, 'public'), '/')).toEqual([]);
  const hasStrangers = (path) => /Mini Looper|Orblike|unfinished/.test(readFileSync(path, 'utf8'));
  expect(
    filesIn(join(folder, 'public')).filter(
      (path) => /\.(html|xml)$/.test(path) && hasStrangers(path),
    ),
  ).toEqual([]);
  checkTypes(folder);

  const server = await serve(join(folder, 'public'));
  try {
    await page.goto(server.url);
    await expect(page.locator('.entry-title')).toHaveText(['Rope', 'Kite Physics', 'Knots']);
    await page.getByRole('link', { name: 'Rope' }).click();
    await expectState(page.locator('anchor-player'), 'running');
    await expect(page.getByRole('log')).toHaveText('swinging');

    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('searchbox').fill('quetzal');
    await page
      .getByRole('dialog')
      .getByRole('link', { name: /^Kite Physics/ })
      .click();
    await expect(page.getByRole('article')).toContainText('The <end>.');

    anchor('export', 'script/main.ts', '--out', 'frog.html');
    expect(readFileSync(join(folder, 'frog.html'), 'utf8')).toContain('==== earcut');
    await page.goto(pathToFileURL(join(folder, 'frog.html')).href);
    await expectState(page.locator('anchor-player'), 'running');
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
});
