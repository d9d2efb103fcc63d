import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import {
  button,
  click,
  expectState,
  holdBackLanguageService,
  linkTo,
  play,
  replaceCode,
  runFor,
  site,
} from '../../site/testing/browser';
import { decodeZip } from '../project/zip';

const code = (page) => page.locator('.cm-content');
const saved = (page) => expect(page.getByText('Saved in this browser')).toBeVisible();

async function append(page, text) {
  await code(page).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type(text);
}

/** Holds the database, so that no save can finish until the page closes. */
const stallStorage = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('anchor-playground').onsuccess = ({ target }) => {
          const drafts = target.result.transaction('drafts', 'readwrite').objectStore('drafts');
          const spin = () => resolve((drafts.count().onsuccess = spin) && undefined);
          spin();
        };
      }),
  );

test.beforeEach(holdBackLanguageService);

test('work survives a closed tab, an opened link, a second tab and a hang', async ({ context }) => {
  const first = await context.newPage();
  await play(first, '// mine');
  await append(first, ' a');
  await saved(first);
  await stallStorage(first);
  await first.keyboard.type('bc');
  await expect(first.getByText('Saving…')).toBeVisible();
  await first.close();

  const page = await context.newPage();
  await page.goto(site('playground/'));
  await expect(code(page)).toHaveText('// mine abc');

  await page.goto(linkTo('// theirs', { title: 'Theirs' }));
  await expect(code(page)).toHaveText('// theirs');
  await append(page, ' too');
  await page.goBack();
  await expect(code(page)).toHaveText('// mine abc');
  await append(page, 'd');
  await saved(page);

  const second = await context.newPage();
  await second.goto(site('playground/'));
  await expect(code(second)).toHaveText('// mine abcd');
  await append(second, 'e');
  await expect(code(page)).toHaveText('// mine abcde');
  await append(page, 'f');
  await expect(code(second)).toHaveText('// mine abcdef');

  await stallStorage(page);
  await append(page, ' one');
  await append(second, ' two');
  await page.close();
  await saved(second);
  await second.reload();
  await expect(code(second)).toHaveText('// mine abcdef two');
  await click(button(second, 'Projects'));
  await expect(second.locator('.drafts a')).toHaveCount(3);
  await second.getByRole('link', { name: /^Untitled \(from another tab\)/ }).click();
  await expect(code(second)).toHaveText('// mine abcdef one');
  await second.goBack();
  await expect(code(second)).toHaveText('// mine abcdef two');

  const player = second.locator('anchor-player');
  await replaceCode(second, 'export function update() { for (;;); }');
  await second.keyboard.press('ControlOrMeta+Enter');
  await expectState(player, 'hung');
  await second.reload();
  await expect(second.getByText('This project hung')).toBeVisible();
  await expect(button(player, 'Start')).toBeVisible();
  await expect(code(second)).toContainText('for (;;)');
  await replaceCode(second, '// mended');
  await click(button(player, 'Run'));
  await runFor(player, 2);
  await second.reload();
  await runFor(player, 2);
});

for (const [storage, reason, breakStorage] of [
  [
    'full',
    'storage is full',
    async (page) => {
      const devtools = await page.context().newCDPSession(page);
      const { origin } = new URL(site());
      await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    },
  ],
  [
    'refused',
    'refuses to store',
    (page) =>
      page.addInitScript(() => {
        const get = () => {
          throw new DOMException('', 'SecurityError');
        };
        for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
          Object.defineProperty(window, name, { get });
      }),
  ],
]) {
  test(`when storage is ${storage} it says so, asks before closing and offers the file`, async ({
    page,
  }) => {
    await breakStorage(page);
    await play(page, '// kept');
    await append(page, '!');
    await expect(page.getByRole('alert')).toContainText(reason);

    await page.goto(linkTo('// other'));
    await expect(page.getByRole('alert')).toContainText('“Untitled” is not saved');
    const download = page.waitForEvent('download');
    await click(button(page, 'Download it'));
    const zip = readFileSync(await (await download).path());
    expect(decodeZip(zip, 'a.zip').files).toEqual({ 'main.ts': '// kept!' });

    const asked = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    await (await asked).accept();
  });
}

test("an embed's edits survive a reload, until Reset", async ({ page }) => {
  await page.goto(site('examples/water/'));
  const log = page.getByRole('log');
  await button(page, 'Edit').press('Enter');
  await expect(code(page)).toBeFocused();
  await page.keyboard.insertText("console.log('mine');");
  await page.reload();
  await expect(log).toHaveText('mine');
  await expect(code(page)).toContainText("console.log('mine');");

  // What the playground makes of them is a project of its own, which Reset does not reach.
  const playground = await page.context().newPage();
  await playground.emulateMedia({ reducedMotion: 'reduce' });
  await playground.goto(site('playground/'));
  await button(playground, 'Projects').click();
  await playground.getByRole('link', { name: 'from /examples/water/' }).click();
  await expect(code(playground)).toContainText("console.log('mine');");
  await playground.getByLabel('Project title').fill('My own game');
  await saved(playground);

  await click(button(page, 'Reset'));
  await expect(code(page)).not.toContainText('mine');
  await expect(log).toHaveText('');
  await click(button(page, 'Undo'));
  await expect(log).toHaveText('mine');
  await click(button(page, 'Reset'));
  await page.reload();
  await runFor(page.locator('anchor-player'), 2);
  await expect(button(page, 'Edit')).toBeVisible();
  await expect(log).toHaveText('');
  await playground.reload();
  await saved(playground);
  await expect(code(playground)).toContainText("console.log('mine');");
});
