import { expect, test } from '@playwright/test';
import { button, click, expectState, picture, runFor } from './testing/browser';

const GREEN = [121, 177, 89];
const MAGENTA = [255, 0, 255];

for (const [where, variable] of [
  ['at the root', 'SITE_URL'],
  ['under a base path', 'NESTED_SITE_URL'],
]) {
  test(`a reader plays, edits and shares a figure, ${where}`, async ({ page, browser }) => {
    const home = process.env[variable];
    const strays = [];
    page.on('response', (response) => {
      const url = response.url();
      if (/^http/.test(url) && (!url.startsWith(home) || !response.ok())) strays.push(url);
    });
    page.on('pageerror', (error) => strays.push(error));

    await page.goto(home);
    await page.getByRole('link', { name: 'Devlog', exact: true }).click();
    await page.getByRole('link', { name: 'Mini Looper 1' }).click();
    await expect(page.getByRole('article')).toContainText('a train that nobody drives');

    const embed = page.locator('anchor-embed').first();
    const player = embed.locator('anchor-player');
    await player.scrollIntoViewIfNeeded();
    const train = async (colour) => (await picture(player)).find(colour);
    await expectState(player, 'running');
    await expect.poll(async () => (await train(GREEN)).length).toBeGreaterThan(100);
    const before = await train(GREEN);
    await runFor(player, 60);
    await expect.poll(() => train(GREEN)).not.toEqual(before);
    expect(await train(MAGENTA)).toEqual([]);

    await click(button(embed, 'Edit the code'));
    await expect(embed.locator('.cm-content')).toBeFocused();
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.insertText("\nink.fixed = color('#f0f'); console.log('edited');");
    await click(button(player, 'Run'));
    await expect.poll(async () => (await train(MAGENTA)).length).toBeGreaterThan(100);
    expect(await train(GREEN)).toEqual([]);

    await player.getByLabel('impulse').fill('20');
    await click(button(player, 'Share'));
    const link = await player.getByLabel('Share link').inputValue();
    expect(link).toContain(`${home}playground/#v1.`);
    expect(strays).toEqual([]);

    const cleanProfile = await browser.newContext();
    const theirs = await cleanProfile.newPage();
    await theirs.goto(link);
    const theirPlayer = theirs.locator('anchor-player');
    await runFor(theirPlayer, 10);
    await expect(theirs.locator('.cm-content')).toContainText("ink.fixed = color('#f0f')");
    await expect(theirPlayer.getByRole('log')).toHaveText('edited');
    await expect(theirPlayer.getByLabel('impulse')).toHaveValue('20');
    await expect
      .poll(async () => (await picture(theirPlayer)).find(MAGENTA).length)
      .toBeGreaterThan(100);
    await cleanProfile.close();
  });

  test(`search finds the entry, and links in the manual lead somewhere, ${where}`, async ({
    page,
  }) => {
    const home = process.env[variable];
    await page.goto(`${home}logs/`);
    await page.keyboard.press('/');
    await page.getByRole('searchbox').fill('waypoint orbit');
    await page
      .getByRole('dialog')
      .getByRole('link', { name: /^Mini Looper 1/ })
      .click();
    await expect(page).toHaveURL((url) => url.href.startsWith(`${home}logs/mini-looper-1/`));

    await page.goto(`${home}docs/first-game/`);
    await page
      .getByRole('navigation', { name: 'Manual' })
      .getByRole('link', { name: 'The engine', exact: true })
      .click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('The engine');
  });
}
