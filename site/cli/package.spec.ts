import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { expectState } from '../testing/browser';
import { serve } from '../testing/build-sites';
import { root } from '../testing/cli';

// These logs are made up.
const LOGS = {
  'Kite Physics.txt':
    'example.com\n\nKite Physics\n\nSummary\n\nIt flew.\n\n1→local tail\n     2→quetzal = {}\n\nThe <end>.',
  '2026-03-09-rope.md': "# Rope\n\n> Show me.\n\n```ts run\nconsole.log('swinging');\n```\n",
  'knots.mdx':
    "---\ntitle: Knots\n---\n\nThere are {2 + 3}.\n\n```ts run\nconsole.log('tied');\n```\n",
};

test('the packed tarball, installed elsewhere, publishes a folder of logs', async ({ page }) => {
  test.setTimeout(600_000);
  const folder = mkdtempSync(join(tmpdir(), 'anchor-author-'));
  // What `npm test` puts in the environment would point npm back at this checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(local_)?prefix/.test(name)),
  );
  const run = (command, ...args) =>
    execFileSync(command, args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });
  mkdirSync(join(folder, 'my logs'));
  for (const [name, text] of Object.entries(LOGS))
    writeFileSync(join(folder, 'my logs', name), text);
  writeFileSync(join(folder, 'package.json'), '{}');

  const [{ filename }] = JSON.parse(run('npm', 'pack', root, '--ignore-scripts', '--json'));
  run('npm', 'install', '--prefer-offline', '--no-audit', `./${filename}`);
  run('npx', '--no', 'anchor', 'build', '--logs', 'my logs', '--out', 'public');
  expect(readFileSync(join(folder, 'public/logs/knots/index.html'), 'utf8')).toContain(
    'There are 5.',
  );

  // The manual's own recipe for a page and for a script, against the types as they are installed.
  const recipe = /```json\n([^`]*)```/.exec(readFileSync(join(root, 'docs/embedding.mdx'), 'utf8'));
  const typed = {
    'script/tsconfig.json': recipe[1],
    'script/main.ts': "an.layer('a').image(emoji('frog'), length(3, 4), 0);",
    'page.mts': `import { an, start } from 'anchor-playground/engine';
      (await start(document.createElement('canvas'), () => an.timer.cancel('a'))).pause();`,
  };
  mkdirSync(join(folder, 'script'));
  for (const [name, text] of Object.entries(typed)) writeFileSync(join(folder, name), text);
  const tsc = (...args) => run('node', 'node_modules/typescript/bin/tsc', ...args);
  tsc('--project', 'script');
  tsc(
    'page.mts',
    '--strict',
    '--noEmit',
    '--module',
    'nodenext',
    '--types',
    'anchor-playground/engine',
  );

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

    run('npx', '--no', 'anchor', 'export', 'script/main.ts', '--out', 'frog.html');
    expect(readFileSync(join(folder, 'frog.html'), 'utf8')).toContain('==== twgl.js');
    await page.goto(pathToFileURL(join(folder, 'frog.html')).href);
    await expectState(page.locator('anchor-player'), 'running');
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
});
