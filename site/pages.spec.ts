import { expect, test } from '@playwright/test';
import { button, expectState, runFor, site } from './testing/browser';

const ENTRY = 'logs/mini-looper-1/';

test('every internal link leads to a page, and none scrolls sideways on a phone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const pages = new Set([site()]);
  for (const url of pages) {
    expect((await page.goto(url)).status(), url).toBe(200);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), url).toBe(390);
    const links = await page.evaluate(() =>
      [...document.links].map(({ href }) => href.split('#')[0]),
    );
    for (const link of links.filter((each) => each.startsWith(site()))) pages.add(link);
  }
  expect(pages.size).toBeGreaterThan(10);
});

test('without JavaScript the code can be read, in embeds of the very same size', async ({
  page,
  browser,
}) => {
  const heights = async (of) =>
    Promise.all(
      (await of.locator('anchor-player').all()).map(
        async (player) => (await player.boundingBox()).height,
      ),
    );
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(site(ENTRY));
  await expect(plain.locator('.player-needs-script').first()).toBeVisible();
  await plain.locator('summary', { hasText: 'trail.ts' }).click();
  await expect(plain.locator('details[open] pre')).toContainText('class Trail');

  await page.goto(site(ENTRY));
  for (const player of await page.locator('anchor-player').all()) {
    await player.scrollIntoViewIfNeeded();
    await runFor(player, 4);
  }
  expect(await heights(page)).toEqual(await heights(plain));
  await plain.close();
});

test('every example in the first guide runs', async ({ page }) => {
  await page.goto(site('docs/first-game/'));
  await expect(page.locator('anchor-player')).toHaveCount(5);
  for (const player of await page.locator('anchor-player').all()) {
    await player.scrollIntoViewIfNeeded();
    await runFor(player, 10);
  }
});

test('with reduced motion, a game waits to be started', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(site());
  const player = page.locator('anchor-player');
  await expect(button(player, 'Start')).toBeVisible();
  await page.screenshot();
  await expectState(player, 'idle');
  await expect(player.locator('iframe')).toHaveCount(0);
  await button(player, 'Start').press('Enter');
  await runFor(player, 10);
  await expect(player.locator('iframe')).toBeFocused();
});

test('the light theme is remembered from page to page', async ({ page }) => {
  await page.goto(site('logs/'));
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(17, 17, 17)');
  await button(page, 'Switch between dark and light').click();
  await page.goto(site('docs/'));
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(248, 245, 239)');
});
