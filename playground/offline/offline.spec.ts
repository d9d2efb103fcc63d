import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import sirv from 'sirv';
import { prepareOffline } from '../../site/build/offline';
import { button, click, expectState, replaceCode } from '../../site/testing/browser';
import { root } from '../../site/testing/cli';
import { download } from '../testing/download';

test.use({ serviceWorkers: 'allow' });

const NESTED = '/some/where/';
const LATE = '_astro/late.txt';

/** Two sites on one origin, from a server that can be stopped and started again. */
async function host() {
  const folder = mkdtempSync(join(tmpdir(), 'anchor-offline-'));
  cpSync(process.env.NESTED_SITE_FOLDER, join(folder, NESTED), { recursive: true });
  const [nested, atRoot] = [folder, join(root, 'dist')].map((each) => sirv(each, { dev: true }));
  const server = createServer((request, response) =>
    (request.url.startsWith(NESTED) ? nested : atRoot)(request, response),
  );
  const start = (port) => once(server.listen(port, '127.0.0.1'), 'listening');
  await start(0);
  const { port } = server.address();
  const stop = () => server.close().closeAllConnections();
  return { folder, origin: `http://127.0.0.1:${port}`, start: () => start(port), stop };
}

/** A new build that has lost the script of exports, and has other notices and a marked page. One file is cut short until mended. */
async function redeploy(site: string) {
  const edit = (file, change) =>
    writeFileSync(join(site, file), change(readFileSync(join(site, file), 'utf8')));
  const script = readdirSync(join(site, '_astro')).find((name) => name.startsWith('page.'));
  rmSync(join(site, '_astro', script));
  edit('notices.json', (text) => text.replace('"Tiny5"', '"Redeployed"'));
  edit('playground/index.html', (html) =>
    html.replace(/<meta name="anchor-build".*?>/, '').replace('<body', '<body data-new'),
  );
  const writeLate = (text) => writeFileSync(join(site, LATE), text);
  writeLate('the whole of it');
  await prepareOffline(site, root);
  writeLate('the wh');
  return () => writeLate('the whole of it');
}

const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

async function visit(page: Page, url: string) {
  await page.goto(url);
  await expectState(page.locator('anchor-player'), 'running');
  await click(button(page.locator('anchor-player'), 'Pause'));
  await expect(page.getByText('Works offline')).toBeAttached();
}

async function exported(page: Page) {
  const player = page.locator('anchor-player');
  await click(button(player, 'Share'));
  return readFileSync(await download(page, button(player, 'Export HTML')), 'utf8');
}

test('after one visit the playground needs no server, and a redeploy disturbs no open tab', async ({
  page,
  context,
}) => {
  const { folder, origin, start, stop } = await host();
  const playground = `${origin}${NESTED}playground/`;
  try {
    await visit(page, `${origin}/playground/`);
    const old = await context.newPage();
    await old.goto(`${origin}${NESTED}games/`);
    expect(await cacheNames(old)).toHaveLength(1);
    await visit(old, playground);

    stop();
    const failed = [];
    context.on('requestfailed', (request) => request.serviceWorker() || failed.push(request.url()));
    await visit(page, `${playground}#examples/fonts`);
    await replaceCode(page, "console.log(  typeof emoji('frog'));");
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(page.getByRole('log')).toContainText('object');
    await page.keyboard.press('Alt+Shift+F');
    await expect(page.locator('.cm-content')).toContainText('console.log(typeof');
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.type('an.timer.tw');
    await expect(page.locator('.cm-completionInfo').getByRole('link')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+/');
    expect(await exported(page)).toContain('==== Fluent Emoji');
    expect(failed).toEqual([]);
    const other = await context.newPage();
    await expect(other.goto(`${origin}${NESTED}games/`)).rejects.toThrow('ERR_CONNECTION');
    await other.close();

    const mend = await redeploy(join(folder, NESTED));
    await start();
    // A file that is still being uploaded is not kept, and the next visit tries again.
    const cutShort = context.waitForEvent('response', (response) => response.url().endsWith(LATE));
    await page.goto(playground);
    await cutShort;
    mend();
    await visit(page, playground);
    await expect(page.locator('body')).toHaveAttribute('data-new');
    expect(await cacheNames(page)).toHaveLength(3);
    const kept = page.evaluate(async (url) => (await caches.match(url)).text(), NESTED + LATE);
    expect(await kept).toBe('the whole of it');
    expect(await exported(old)).toContain('==== Tiny5');
    await old.close();
    const locks = () =>
      page.evaluate(async () => (await navigator.locks.query()).held.map(({ name }) => name));
    await expect
      .poll(async () => (await locks()).filter((name) => name.includes(NESTED)))
      .toHaveLength(1);

    stop();
    await page.reload();
    await expect(page.locator('body')).toHaveAttribute('data-new');
    await expect.poll(() => cacheNames(page)).toHaveLength(2);
    await page.goto(`${origin}/playground/`);
    await expectState(page.locator('anchor-player'), 'running');
  } finally {
    stop();
    rmSync(folder, { recursive: true });
  }
});
