import { expect, test } from '@playwright/test';
import { button, canvasOf, runFor, site } from '../../site/testing/browser';

async function startEditing(page) {
  await page.goto(site('games/orblike/'));
  await runFor(page.locator('anchor-player'), 2);
  await button(page, 'Edit').press('Enter');
  await expect(page.locator('.cm-content')).toBeFocused();
}

for (const [width, height] of [
  [1440, 900],
  [1366, 650],
  [960, 700],
  [390, 560],
]) {
  test(`at ${width}×${height}, the game and Run stay in view while editing`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await startEditing(page);
    await page.locator('.code').evaluate((code) => code.scrollIntoView({ block: 'end' }));
    await expect(page.locator('.player-stage')).toBeInViewport({ ratio: 0.99 });
    await expect(button(page, 'Run')).toBeInViewport({ ratio: 0.99 });
  });
}

test.describe('on a phone held sideways', () => {
  test.use({ viewport: { width: 844, height: 340 }, hasTouch: true, isMobile: true });

  test('a game takes swipes only once tapped, and never covers the whole page', async ({
    page,
  }) => {
    await page.goto(site('games/orblike/'));
    const player = page.locator('anchor-player');
    const frame = player.frameLocator('iframe').locator('html');
    await player.locator('.player-stage').scrollIntoViewIfNeeded();
    await runFor(player, 2);
    await expect(frame).toHaveCSS('touch-action', 'manipulation');
    await expect(async () => {
      await canvasOf(player).tap();
      await expect(frame).toHaveCSS('touch-action', 'none', { timeout: 2000 });
    }).toPass();
    expect((await player.locator('.player-stage').boundingBox()).height).toBeLessThan(260);
  });
});
