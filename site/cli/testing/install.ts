import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { brokenLinks } from '../../testing/broken-links';
import { expectState } from '../../testing/browser';
import { serve } from '../../testing/build-sites';
import { root } from '../../testing/cli';
import { checkTypes, shellIn, TRANSCRIPT } from './author';

let top;
test.beforeEach(() => void (top = mkdtempSync(join(tmpdir(), 'anchor-install-'))));
test.afterEach(() => rmSync(top, { recursive: true, force: true }));

function emptyFolder() {
  const folder = join(top, 'déjà vu');
  mkdirSync(folder);
  return folder;
}

/** Imports a transcript, adds a game to it, builds the site, and reads it. */
async function publishIn(folder, page) {
  const { anchor } = shellIn(folder);
  const logs = () => readdirSync(join(folder, 'logs'));
  const before = logs();
  writeFileSync(join(folder, 'session.jsonl'), TRANSCRIPT);
  anchor('import', 'session.jsonl');
  const imported = logs().find((name) => !before.includes(name));
  appendFileSync(join(folder, 'logs', imported), "\n```ts run\nconsole.log('taut');\n```\n");
  expect(anchor('build')).toContain('Built 2 logs');
  expect(brokenLinks(join(folder, 'dist'), '/')).toEqual([]);

  const server = await serve(join(folder, 'dist'));
  try {
    await page.goto(server.url);
    await expectState(page.locator('anchor-player'), 'running');
    await page.locator('.entry-title', { hasText: 'rope' }).click();
    await expect(page.locator('[data-turn=user]')).toContainText('rope in ~/kites');
    await expectState(page.locator('anchor-player'), 'running');
    await expect(page.getByRole('log')).toHaveText('taut');
  } finally {
    server.close();
  }
  checkTypes(folder);
  const script = "import { start } from 'anchor-playground/engine'; console.log(typeof start)";
  expect(shellIn(folder).run('node', '--input-type=module', '-e', script)).toBe('function\n');
}

test('from the last commit, by its git URL, it makes a site where it is installed', async ({
  page,
}) => {
  const folder = emptyFolder();
  const { anchor, install } = shellIn(folder);
  install(`git+${pathToFileURL(root)}`);
  anchor('new', '.');
  await publishIn(folder, page);

  for (const part of ['logs', 'docs', 'content']) rmSync(join(folder, part), { recursive: true });
  expect(anchor('build', '--base', '/kites/')).toContain('Built 0 logs');
  expect(brokenLinks(join(folder, 'dist'), '/kites/')).toEqual([]);
});

test('from a tarball, it makes a site that stands alone, and reloads as it is edited', async ({
  page,
}) => {
  const first = emptyFolder();
  const { anchor, install, pack } = shellIn(first);
  install(pack());
  anchor('new', 'site');
  const folder = join(top, 'my café');
  renameSync(join(first, 'site'), folder);
  rmSync(first, { recursive: true });
  shellIn(folder).install();
  await publishIn(folder, page);

  const cli = 'node_modules/anchor-playground/lib/anchor.js';
  const dev = spawn('node', [cli, 'dev', '--port', '0', '--base', '/kites/'], { cwd: folder });
  let printed = '';
  for (const stream of [dev.stdout, dev.stderr]) stream.on('data', (text) => (printed += text));
  // An edit that comes before the page has connected to the server reloads nothing.
  const edit = (name, text, shown) =>
    expect(async () => {
      writeFileSync(join(folder, name), text);
      await expect(shown).toBeAttached({ timeout: 10_000 });
    }).toPass();
  try {
    await expect.poll(() => printed).toMatch(/Serving at \S+\/kites\/\n/);
    await page.goto(/Serving at (\S+)/.exec(printed)[1]);
    await expectState(page.locator('anchor-player'), 'running');
    await edit('logs/knots.md', '---\ntitle: a: b\n---', page.locator('vite-error-overlay'));
    expect(printed).toMatch(/^logs.knots.md:2: /m);
    expect(printed).not.toContain('Stack');
    await edit('logs/knots.md', '# Bowline\n\nIt holds.', page.getByText('Bowline'));
    await edit('docs/tails.mdx', '---\ntitle: Tails\n---', page.getByText('Tails'));
    await edit('anchor.config.json', '{ "title": "Aloft" }', page.locator('h1:text("Aloft")'));
  } finally {
    dev.kill();
    await once(dev, 'exit');
  }
});
