import { gzipSync } from 'node:zlib';
import { expect, test, type Locator } from '@playwright/test';
import { runFor } from '../testing/browser';

const log = (place = '') => `${process.env.NESTED_SITE_URL}logs/kite/${place}`;
const expectTop = (element: Locator, top: number) =>
  expect.poll(async () => Math.abs((await element.boundingBox()).y - top)).toBeLessThanOrEqual(1);

test.use({ reducedMotion: 'reduce' });

test('a search lands on words deep in folded output, marked', async ({ page }) => {
  await page.goto(log('#turn-100'));
  await page.getByLabel('Conversation only').check();
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('zeppelin moored');
  const hit = page.getByRole('dialog').getByRole('link');
  await expect(hit).toContainText('Turn 20');
  await hit.click();
  await expect(page.locator('#turn-20 mark')).toHaveText(['zeppelin', 'moored']);
  await expect(page.locator('#turn-20 mark').first()).toBeInViewport({ ratio: 1 });
  await expect(page.locator('#turn-20 .token-keyword').first()).toHaveText('local');
});

test("the words stay in view when a game's script comes after the landing", async ({ page }) => {
  const mark = page.locator('mark.found');
  await page.route(/EmbedScript/, async (route) => {
    await mark.waitFor();
    await route.continue();
  });
  await page.goto(log('?find=windsock#turn-23'));
  await expect(mark).toBeInViewport({ ratio: 1 });
});

test('a link lands exactly on its turn, and the outline follows the reader', async ({ page }) => {
  await page.goto(log('#turn-121'));
  await expectTop(page.locator('#turn-121'), 16);
  const outline = page.getByRole('navigation', { name: 'Prompts' });
  await expect(outline.locator('[aria-current]')).toContainText('Tune gust 33,');
  await expect(page.locator('#turn-122 .token-string').first()).toHaveText("'north'");

  await page.getByLabel('Conversation only').press('Space');
  await expect(page.locator('[data-turn=tool]:visible')).toHaveCount(0);
  await expectTop(page.locator('#turn-121'), 16);
  await page.evaluate(() => (location.hash = 'turn-7-2'));
  await expect(page.getByText('wind.lua:1')).toBeInViewport();

  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole('button', { name: 'Prompts' }).click();
  await outline.getByRole('link', { name: 'Tune gust 9,' }).click();
  await expect(outline).toBeHidden();
  await expectTop(page.locator('.turn', { hasText: 'Tune gust 9,' }), 16);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('a game in a folded turn runs, in the conversation-only view too', async ({ page }) => {
  await page.goto(log('#run-1'));
  await page.getByLabel('Conversation only').check();
  await page.getByRole('button', { name: 'Start', exact: true }).press('Enter');
  await runFor(page.locator('anchor-player'), 4);
});

test('without JavaScript, folds open and pictures have their room', async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(log());
  await expect(page.locator('#turn-1 img')).toHaveJSProperty('naturalWidth', 160);
  await page.locator('summary', { hasText: '9 more steps' }).press('Enter');
  await page.locator('#turn-20 summary').press('Enter');
  await expect(page.getByText('zeppelin')).toBeVisible();
  await page.close();
});

test("a log's page loads little script until the reader acts", async ({ page }) => {
  // Without its game, whose script is not counted.
  await page.route(/EmbedScript/, (route) => route.abort());
  const scripts: Promise<Buffer>[] = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.body()),
  );
  await page.goto(log(), { waitUntil: 'networkidle' });
  const inline = await page.evaluate(() => [...document.scripts].map(({ text }) => text));
  const sizes = [...(await Promise.all(scripts)), ...inline].map((code) => gzipSync(code).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(5000);
});
