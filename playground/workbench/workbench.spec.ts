import { expect, test } from '@playwright/test';
import { button, click, linkTo, play, replaceCode, runFor, site } from '../../site/testing/browser';

test('a cut-off or altered link says that it is damaged, and is left as it came', async ({
  page,
}) => {
  const link = linkTo("console.log('whole');");
  const altered = link.slice(0, -20) + (link.at(-20) === 'A' ? 'B' : 'A') + link.slice(-19);
  for (const damaged of [link.slice(0, -7), altered]) {
    await page.goto('about:blank');
    await page.goto(damaged);
    await expect(page.getByRole('alert')).toContainText('This link is damaged');
    await expect(page).toHaveURL(damaged);
  }
  await page.goto(link);
  await expect(page.getByRole('log')).toHaveText('whole');
});

test('edits survive a reload, and opening another link', async ({ page }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(site('playground/'));
  await runFor(page.locator('anchor-player'), 10);
  await replaceCode(page, "console.log('mine');");
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('log')).toHaveText('mine');
  await expect(page).toHaveURL(/#v1\./);
  await page.reload();
  await expect(page.getByRole('log')).toHaveText('mine');

  await play(page, "console.log('theirs');");
  await expect(page.getByRole('log')).toHaveText('theirs');
  await page.goBack();
  await expect(page.getByRole('log')).toHaveText('mine');
  expect(errors).toEqual([]);
});

test('Open in playground carries every file and the sliders', async ({ page }) => {
  await page.goto(site('games/mini-looper/'));
  await page.getByLabel('speed').fill('200');
  await click(button(page, 'Open in playground'));
  await expect(page).toHaveURL(/playground\/#v1\./);
  await expect(page.getByLabel('speed')).toHaveValue('200');
  await expect(page.getByRole('definition').first()).toHaveText('0.15');
  await click(button(page, 'movement/trail.ts'));
  await expect(page.locator('.cm-content')).toContainText('class Trail');
});

test('the skip link leaves the project alone', async ({ page }) => {
  const link = linkTo("console.log('kept');");
  await page.goto(link);
  await expect(page.getByRole('log')).toHaveText('kept');
  await page.getByRole('link', { name: 'Skip to the content' }).press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page).toHaveURL(link);
});
