import { expect, test } from '@playwright/test';
import { runFor, site } from './testing/browser';

const nested = (path = '') => process.env.NESTED_SITE_URL + path;
const results = (page) => page.getByRole('dialog').getByRole('link');

async function searchFor(page, query) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('searchbox').fill(query);
}

test("search puts a symbol's entry first however it is spelt, and Enter lands on it", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(nested('logs/'));
  for (const [query, id] of [
    ['drawFrom', 'Layer.drawFrom'],
    ['an.timer.tween', 'Timer.tween'],
    ['draw_from', 'Layer.drawFrom'],
    ['Spring', 'Spring'],
    ['layer.drawFrom', 'Layer.drawFrom'],
    ['layer.circ', 'Layer.circle'],
    ['layer:draw_from', 'Layer.drawFrom'],
  ]) {
    await searchFor(page, query);
    await page.keyboard.press('Enter');
    await expect(page.locator(':target')).toHaveId(id);
    await expect(page.locator(':target')).toBeInViewport();
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.waitForLoadState();
  }
});

test('search finds a Lua name, whose entry leads to its TypeScript one and back', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(nested('logs/'));
  await searchFor(page, 'layer_circle');
  await page.keyboard.press('Enter');
  const entry = page.locator('.api-entry:has(:target)');
  await expect(entry).toContainText('layer_circle(layer, x, y, radius, color)');
  await entry.getByRole('link', { name: 'layer.circle' }).click();
  await expect(page.locator(':target')).toHaveId('Layer.circle');
  await entry.getByRole('link', { name: 'layer_circle' }).click();
  await expect(page.locator(':target')).toHaveId('lua-layer_circle');
  await expect(page.locator(':target')).toBeInViewport();
});

test('search is narrowed to logs, guides, the API or examples by keyboard', async ({ page }) => {
  await page.goto(site('logs/'));
  await searchFor(page, 'circle');
  await page.keyboard.press('Tab');
  for (const address of [
    /\/logs\//,
    /\/docs\/(?!reference)/,
    /\/reference\//,
    /\/examples\/|\/games\//,
  ]) {
    await page.keyboard.press('ArrowRight');
    await expect(async () => {
      const links = await results(page).evaluateAll((all) => all.map(({ href }) => href));
      expect(links.length).toBeGreaterThan(0);
      expect(links.filter((link) => !address.test(link))).toEqual([]);
    }).toPass();
  }
  await page.keyboard.press('ArrowDown');
  await expect(results(page).first()).toBeFocused();
});

test('a name in a log leads to its entry, and that to its source and to an example', async ({
  page,
}) => {
  await page.goto(nested('logs/thirty/'));
  await page.getByRole('link', { name: 'timer_tween' }).click();
  const entry = page.locator('.api-entry:has(:target)');
  await expect(entry).toContainText('timer.tween<');
  await entry.getByRole('link', { name: 'Source' }).click();
  await expect(page.locator(':target')).toContainText('tween<');
  await page.goBack();
  await entry.locator('.api-example').first().click();
  await expect(page.locator('anchor-embed:target, .example anchor-embed')).toContainText('.tween(');
});

test("the gallery leads to an example's game, beside its code, and to the API that it uses", async ({
  page,
}) => {
  await page.goto(nested());
  await page.getByRole('link', { name: 'Examples', exact: true }).click();
  const card = page.locator('.gallery li').first();
  await expect(card.locator('img')).toHaveJSProperty('naturalWidth', 480);
  await card.click();
  await runFor(page.locator('anchor-player'), 2);
  await expect(page.locator('.code-body .line').first()).toBeInViewport();
  await page.getByRole('link', { name: 'an.layer', exact: true }).click();
  await expect(page.locator(':target')).toHaveId('Engine.layer');
});

test('beside the sidebar there is room for a whole game and its code', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(site('docs/first-game/'));
  await expect(page.getByRole('navigation', { name: 'Manual' })).toBeVisible();
  const [stage, code] = await Promise.all(
    ['.player-stage', '.code'].map((part) => page.locator(part).first().boundingBox()),
  );
  expect(stage.width).toBe(480);
  expect(code.y).toBe(stage.y);
  expect(code.width).toBeGreaterThan(480);
});

test.describe('on a phone without JavaScript', () => {
  test.use({ viewport: { width: 390, height: 844 }, javaScriptEnabled: false });

  test('the list of pages and the contents unfold', async ({ page }) => {
    await page.goto(site('docs/first-game/'));
    const pages = page.getByRole('navigation', { name: 'Manual' });
    await expect(pages).toBeHidden();
    await page.getByText('All pages').click();
    await pages.getByRole('link', { name: 'Publishing logs' }).click();
    await page.getByText('On this page').click();
    await page.getByLabel('On this page').getByRole('link', { name: 'A manual' }).click();
    await expect(page.locator('h2:target')).toHaveText('A manual');
  });
});

test('what is typed while search loads is kept, and nonsense finds nothing', async ({ page }) => {
  await page.goto(site('docs/'));
  let release;
  const typed = new Promise((resolve) => (release = resolve));
  await page.route('**/_astro/*.js', (route) => typed.then(() => route.continue()));
  await page.keyboard.type('/game.circle');
  release();
  await expect(page.getByRole('searchbox')).toHaveValue('game.circle');
  await expect(page.getByRole('dialog').getByRole('link').first()).toContainText('layer.circle');
  await page.getByRole('searchbox').fill('zzqxv');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('No results');
});

test("the skip link passes the manual's sidebar", async ({ page }) => {
  await page.goto(site('docs/differences/'));
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  await expect(page.locator('article :focus')).toHaveCount(1);
});
