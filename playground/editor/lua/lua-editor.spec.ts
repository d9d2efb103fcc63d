import { expect, test } from '@playwright/test';
import { click, play, replaceCode } from '../../../site/testing/browser';

test('Lua is completed, checked, navigated and formatted, with nothing of TypeScript', async ({
  page,
}) => {
  const failures = [];
  page.on('pageerror', (error) => failures.push(error));
  const downloads = [];
  page.on('request', (request) => downloads.push(request.url()));
  await play(page, {
    'main.lua': "require('boom')\n",
    'boom.lua': '-- Goes off.\nfunction explode() end\n',
  });
  await click(page.locator('.cm-content'));
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('timer_twe');
  const link = page.locator('.cm-completionInfo').getByRole('link');
  await expect(link).toHaveAttribute('href', /#lua-timer_tween$/);
  await page.keyboard.type('en(t,');
  await expect(page.locator('.cm-signature b')).toHaveText('duration');
  await expect(page.locator('.cm-lintRange-error')).toHaveText(')');
  expect(downloads.join()).not.toContain('stylua');

  await replaceCode(page, 'x="a"\nexplode( )');
  await page.keyboard.press('Alt+Shift+F');
  await expect(page.locator('.cm-line')).toHaveText(["x = 'a'", 'explode()', '']);
  await page.keyboard.press('Home');
  await page.keyboard.press('F12');
  await expect(page.locator('.cm-activeLine')).toHaveText('function explode() end');
  expect(downloads.filter((url) => /typescript|prettier|script-types/.test(url))).toEqual([]);
  expect(failures).toEqual([]);
});
