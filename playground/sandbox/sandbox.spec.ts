import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import {
  button,
  canvasOf,
  click,
  expectState,
  holdBackLanguageService,
  play,
  replaceCode,
  runFor,
  site,
} from '../../site/testing/browser';

for (const [when, code] of [
  ['at start-up', 'for (let i = 0; i < 99; i++) console.log(i); while (true) {}'],
  [
    'in a tick',
    'for (let i = 0; i < 99; i++) console.log(i); export function update() { while (true) {} }',
  ],
]) {
  test(`an endless loop ${when} leaves the page usable, and Run works after a fix`, async ({
    page,
  }) => {
    const player = await play(page, code);
    await expect(player.getByRole('log').locator('p').last()).toHaveText('98');
    await click(button(player, 'Share'));
    await expect(player.getByLabel('Share link')).toHaveValue(/#v1\./);

    await expectState(player, 'hung');
    await expect(player.getByRole('alert')).toContainText('a loop that never ends');
    await expect(page.locator('.cm-content')).toHaveText(code);
    await replaceCode(page, "console.log('mended');");
    await click(button(player, 'Run'));
    await runFor(player, 10);
    await expect(player.getByRole('log')).toHaveText('mended');
    await expect(player.getByRole('alert')).toHaveCount(0);
  });
}

test.beforeEach(holdBackLanguageService);

test("a script reaches neither the page's storage nor a server", async ({ page }) => {
  let connections = 0;
  const server = createServer((_, response) =>
    response.setHeader('access-control-allow-origin', '*').end(),
  );
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${server.address().port}`;

  await page.goto(site('logs/'));
  await page.evaluate(() => localStorage.setItem('secret', 'mine'));
  const player = await play(
    page,
    `const blocked = (name) => () => console.log(name + ' blocked');
     const attempt = (name, work) => { try { work(blocked(name)); } catch { blocked(name)(); } };
     attempt('localStorage', () => console.log(localStorage.getItem('secret')));
     attempt('indexedDB', () => indexedDB.open('any'));
     attempt('caches', (fail) => caches.keys().catch(fail));
     attempt('fetch', (fail) => fetch('http://${address}/', { mode: 'no-cors' }).catch(fail));
     attempt('request', () => { const r = new XMLHttpRequest(); r.open('GET', 'http://${address}/', false); r.send(); });
     attempt('importScripts', () => importScripts('http://${address}/'));
     attempt('socket', (fail) => { new WebSocket('ws://${address}/').onerror = fail; });
     attempt('events', (fail) => { const s = new EventSource('http://${address}/'); s.onerror = () => { s.close(); fail(); }; });`,
  );
  await expect(player.getByRole('log').getByText(/^\w+ blocked$/)).toHaveCount(8);
  await expect(player.getByRole('log')).not.toContainText('mine');
  // Those names are taken from a script, and the frame's policy stands behind that.
  const fromFrame = canvasOf(player).evaluate((_, url) => fetch(url), `http://${address}/`);
  await expect(fromFrame).rejects.toThrow('Failed to fetch');
  expect(connections).toBe(0);

  // The page itself can reach the server, so it was the sandbox that stopped the script.
  await page.evaluate((url) => fetch(url).then(() => {}), `http://${address}/`);
  expect(connections).toBeGreaterThan(0);
  server.close().closeAllConnections();
});

test('the page ignores messages that are not from its frame, or not in shape', async ({ page }) => {
  const player = await play(page, '');
  await expectState(player, 'running');
  await page.evaluate(() => postMessage({ type: 'failed', message: 'forged' }, '*'));
  await canvasOf(player).evaluate(() => parent.postMessage({ type: 'failed', message: {} }, '*'));
  await runFor(player, 20);
  await expect(player.getByRole('alert')).toHaveCount(0);
});

test('without WebGL2 an embed says why it is still', async ({ playwright, launchOptions }) => {
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    args: ['--disable-gpu', '--disable-software-rasterizer'],
  });
  const page = await browser.newPage();
  await page.goto(site());
  await expect(page.getByRole('alert')).toContainText('no WebGL2');
  await button(page, 'Edit the code').click();
  await expect(page.locator('.cm-content')).toContainText('tune(');
  await browser.close();
});
