import { join, relative } from 'node:path';
import { expect, test } from '@playwright/test';
import { filesIn } from './build/files';
import { brokenLinks } from './testing/broken-links';
import { button, expectState, runFor, site } from './testing/browser';
import { root } from './testing/cli';

const ENTRY = 'logs/mini-looper-1/';

test('no link, anchor or picture is broken, at the root or under a base path', () => {
  expect(brokenLinks(join(root, 'dist'), '/')).toEqual([]);
  expect(brokenLinks(process.env.NESTED_SITE_FOLDER, '/some/where/')).toEqual([]);
});

test('no page scrolls sideways on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const all = filesIn(join(root, 'dist'))
    .filter((path) => path.endsWith('index.html'))
    .map((path) => relative(join(root, 'dist'), path).replace('index.html', ''));
  // The pages of examples are all alike, as are those of source files, and of Lua's names.
  const paths = new Map(
    all.map((path) => [/^(examples|source|docs\/reference\/lua)\/(?=.)|.*/.exec(path)[0], path]),
  );
  expect(paths.size).toBeGreaterThan(10);
  for (const path of paths.values()) {
    await page.goto(site(path));
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(390);
  }
});

test('a page with no embed loads at most 5 kB of script', async ({ page }) => {
  for (const path of ['logs/', 'docs/', 'docs/publishing/', 'examples/']) {
    await page.goto(site(path), { waitUntil: 'networkidle' });
    const sizes = await page.evaluate(() => [
      ...[...document.scripts].map(({ text }) => text.length),
      ...performance
        .getEntriesByType('resource')
        .filter(({ name }) => /\.(js|json|wasm)$/.test(name))
        .map(({ decodedBodySize }) => decodedBodySize),
    ]);
    expect(
      sizes.reduce((sum, size) => sum + size),
      path,
    ).toBeLessThanOrEqual(5000);
  }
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
  await plain.locator('summary', { hasText: 'trail.ts' }).first().click();
  await expect(plain.locator('details[open] pre')).toContainText('class Trail');

  await page.goto(site(ENTRY));
  for (const player of await page.locator('anchor-player').all()) {
    await player.scrollIntoViewIfNeeded();
    await runFor(player, 4);
  }
  expect(await heights(page)).toEqual(await heights(plain));
  await plain.close();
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
