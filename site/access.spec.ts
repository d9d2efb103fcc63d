import { test as base, expect, type Page } from '@playwright/test';
import { audit } from './testing/audit';
import { button, canvasOf, expectState, runFor, site, tickOf } from './testing/browser';
import { walkByKeyboard } from './testing/main-path';
import { CHESSBOARD, expectSharp, SCALES, showChessboard } from './testing/sharpness';

const test = base.extend<{ pageAt: (ratio: number, options?) => Promise<Page> }>({
  // An emulated ratio does not reach a game's frame, so the browser is started with it.
  async pageAt({ playwright, launchOptions }, use) {
    let browser;
    await use(async (ratio, options) => {
      const args = [...launchOptions.args, `--force-device-scale-factor=${ratio}`];
      browser = await playwright.chromium.launch({ ...launchOptions, args });
      const context = await browser.newContext({ deviceScaleFactor: ratio, ...options });
      return context.newPage();
    });
    await browser?.close();
  },
});

test('the main path works by keyboard alone', async ({ page }) => {
  await walkByKeyboard(page, (state) => audit(page, state));
});

for (const [ratio, scale] of SCALES) {
  test(`at pixel ratio ${ratio}, a game in a page is sharp, and a click lands on its pixel`, async ({
    pageAt,
  }) => {
    const page = await pageAt(ratio, { viewport: { width: 1281, height: 700 } });
    await showChessboard(page);
    await expectSharp(page, scale);
  });
}

test('the main path works by touch alone, on a phone', async ({ pageAt }) => {
  const page = await pageAt(1.5, {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  const embed = page.locator('anchor-embed').first();
  const player = page.locator('anchor-player').first();
  await page.goto(site());
  await expect(button(player, 'Take over')).toBeVisible();
  await canvasOf(player).tap();
  await expect(button(player, 'Take over')).toBeHidden();

  await page.getByRole('link', { name: 'Manual', exact: true }).tap();
  await page.getByRole('link', { name: 'The engine', exact: true }).tap();
  await button(embed, 'Edit').tap();
  await expect(embed.locator('.cm-content')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(CHESSBOARD);
  await button(player, 'Run').tap();
  await expectSharp(page, 1, (x, y) => page.touchscreen.tap(x, y));

  await button(player, 'Pause').tap();
  await expectState(player, 'paused');
  const pausedAt = await tickOf(player);
  await player.getByLabel('Timeline').tap();
  await expect.poll(() => tickOf(player)).toBeLessThan(pausedAt * 0.6);

  await button(player, 'Share').tap();
  const field = player.getByLabel('Share link');
  await expect(field).toHaveValue(/#v1\./);
  await expect(field).toBeInViewport({ ratio: 1 });
  await page.goto(await field.inputValue());
  await expect(page.locator('.cm-content')).toContainText('persistent');
  await button(player, 'Restart').tap();
  await runFor(player, 10);
  await button(player, 'Pause').tap();
  await audit(page, 'the playground on a phone');
});
