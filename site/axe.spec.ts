// The panels of an embed are checked on the main path, in access.spec.ts.
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { download } from '../playground/testing/download';
import { audit } from './testing/audit';
import { button, click, expectState, play, site } from './testing/browser';

/** A short page of each kind. */
const PAGES = [
  '',
  'logs/',
  'logs/anchor-phase-10-part-6/',
  'docs/',
  'docs/reference/spring/',
  'docs/reference/lua/colours/',
  'games/',
  'games/orblike/',
  'examples/',
  'examples/pointer/',
  'source/ui/theme/',
  'credits/',
  'embed/#examples/pointer',
  '404.html',
];

// Games wait to be started, and leave the processor to axe.
test.use({ reducedMotion: 'reduce' });

test('axe finds nothing on any kind of page, or in search', async ({ page }) => {
  for (const path of PAGES) {
    await page.goto(site(path));
    await expect(page.locator('.bare:not(:has(.player-poster)), .player-needs-script')).toHaveCount(
      0,
    );
    await audit(page, `/${path}`);
  }
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('spring');
  await expect(page.getByRole('status')).toContainText('results');
  await audit(page, 'search');
});

test('axe finds nothing in a transcript, with a fold of each kind open', async ({ page }) => {
  await page.goto(`${process.env.NESTED_SITE_URL}logs/kite/`);
  await page.locator('article details').evaluateAll((folds) => {
    for (const fold of folds.slice(0, 7)) fold.open = true;
  });
  await expect(page.locator('details[open] [class^=token-]').first()).toBeAttached();
  await audit(page, 'a transcript');
});

test('axe finds nothing in the playground, or in what it exports', async ({ page }) => {
  const player = await play(
    page,
    `tune({ size: [1, 0, 5], lit: true, shape: ['round', 'square'] });
     console.log({ list: [1, 'two'] }); console.warn('careful'); console.error('too late');
     an.timer.after(0.1, () => { throw new Error('Oops'); }); // The line of the error`,
  );
  await click(button(player, 'Start'));
  await expectState(player, 'error');
  await click(button(player, 'Details').first());
  await expect(player.getByRole('treeitem')).toBeVisible();
  await audit(page, 'an error and the console');

  await page.getByRole('tab', { name: 'Objects' }).click();
  await expect(page.getByRole('treeitem', { name: 'an.camera' })).toBeVisible();
  await page.locator('.cm-content').press('ControlOrMeta+End');
  await page.keyboard.type('\nan.la');
  await expect(page.locator('.cm-completionInfo')).toBeVisible();
  await audit(page, 'objects and completions');

  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: 'Stats' }).click();
  await audit(page, 'stats');

  const html = await download(page, button(page, 'HTML'));
  await button(page, 'Projects').click();
  await expect(page.getByRole('link', { name: /^Untitled/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Orblike/ })).toBeVisible();
  await audit(page, 'projects');

  await page.goto(pathToFileURL(html).href);
  await click(button(page, 'Start'));
  await expectState(player, 'error');
  await audit(page, 'an exported game');
});
