import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { crc32, deflateRawSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { button, click, expectState, play, runFor, site } from '../../site/testing/browser';
import { serve } from '../../site/testing/build-sites';
import { decodeZip } from '../project/zip';
import { download } from '../testing/download';
import { fields, handMadeZip } from '../testing/hand-made-zip';

test('an example shares by its name until it is changed, in a panel that fits a phone', async ({
  page,
}) => {
  const home = process.env.NESTED_SITE_URL;
  await page.setViewportSize({ width: 390, height: 600 });
  await page.goto(`${home}examples/springs/`);
  const [slider, field] = [page.getByLabel('pull', { exact: true }), page.getByLabel('Share link')];
  const initial = await slider.inputValue();
  await slider.fill('0.2');
  await button(page, 'Share').press('Enter');
  await expect(field).toHaveValue(/#v1\./);
  await expect(field).toBeFocused();
  const panel = page.getByRole('dialog', { name: 'Send this game' });
  await expect(panel).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(button(page, 'Share')).toBeFocused();

  await slider.fill(initial);
  await button(page, 'Share').press('Enter');
  const link = `${home}playground/#examples/springs`;
  await expect(field).toHaveValue(link);
  await expect(panel).toContainText(`${link.length} characters`);
  await page.goto(link);
  await expect(slider).toHaveValue(initial);
});

test("the iframe plays in another site's page, with storage refused and the title as text", async ({
  page,
}) => {
  const title = '"><img src=x> & co';
  const noise = `// ${randomBytes(2000).toString('base64')}`;
  const code = `tune({ size: [3, 0, 9] }); ${noise}`;
  const player = await play(page, code, { title, tuning: { size: 7 } });
  await runFor(player, 2);
  await click(button(player, 'Share'));
  const snippet = await player.getByLabel('Embed in another site').inputValue();
  await expect(player.getByRole('dialog')).toContainText('Too long for Discord');

  const folder = test.info().outputPath('blog');
  mkdirSync(folder);
  writeFileSync(`${folder}/index.html`, snippet);
  const blog = await serve(folder);
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches']) {
      const refuse = () => {
        throw new DOMException('Refused', 'SecurityError');
      };
      Object.defineProperty(window, name, { get: refuse });
    }
  });
  await page.goto(blog.url);
  blog.close();
  await expect(page.locator('body > *')).toHaveAttribute('title', title);
  const frame = page.frameLocator('iframe');
  await runFor(frame.locator('anchor-player'), 2);
  await expect(frame.getByLabel('size', { exact: true })).toHaveValue('7');
  expect(await frame.locator('anchor-player').boundingBox()).toEqual(
    await page.locator('iframe').boundingBox(),
  );
  const opening = page.context().waitForEvent('page');
  await click(button(frame, 'Open in playground'));
  await expect((await opening).getByLabel('size', { exact: true })).toHaveValue('7');
  expect(await (await fetch(site('sitemap.xml'))).text()).not.toContain('/embed/');
});

test('a project that is too large for a link is offered as a file, and opens as a draft', async ({
  page,
}) => {
  const bytes = randomBytes(1e6);
  await page.route(site('examples/springs/'), async (route) => {
    const html = await (await route.fetch()).text();
    const asset = `"big.bin":"${bytes.toString('base64')}"`.replaceAll('"', '&quot;');
    const body = html.replace('assets&quot;:{', `$&${asset}`);
    await route.fulfill({ body, contentType: 'text/html' });
  });
  await page.goto(site('examples/springs/'));
  const player = page.locator('anchor-player');
  await expectState(player, 'running');
  await click(button(player, 'Share'));
  await expect(player.getByRole('alert')).toContainText('too large for a link');
  await expect(player.getByLabel('Share link')).toHaveCount(0);
  const zip = await download(page, button(player, 'Download zip'));
  expect(bytes.equals(decodeZip(readFileSync(zip), '').assets['big.bin'])).toBe(true);
  await button(player, 'Open in playground').press('Enter');
  await expect(page).toHaveURL(/playground\/#draft=/);
  await expect(page.getByText('big.bin').first()).toBeVisible();
});

test('a link or zip that inflates past the limit is refused, and an untidy zip opens', async ({
  page,
}) => {
  const packed = deflateRawSync(Buffer.alloc(50e6));
  const bomb = Buffer.concat([packed, fields([4, crc32(packed)]).reverse()]).toString('base64url');
  await page.goto(site(`playground/#v1.${bomb}`));
  await expect(page.getByRole('alert')).toContainText('25 MB of assets');
  await page.goto(site('playground/#games/nothing'));
  await expect(page.getByRole('alert')).toContainText('no example or game called "games/nothing"');

  await play(page, '');
  await page.getByRole('button', { name: 'Projects' }).click();
  const dialog = page.getByRole('dialog');
  const bring = (entries) =>
    dialog
      .locator('[type=file]')
      .setInputFiles({ name: 'a.zip', mimeType: 'application/zip', buffer: handMadeZip(entries) });
  await bring([{ name: 'main.ts', packed, size: 10 }]);
  await expect(dialog.getByRole('alert')).toContainText('2 MB of source');
  await bring([
    { name: '__MACOSX/Kite/._main.ts', data: new Uint8Array([255]) },
    { name: 'Kite\\main.ts', data: "\ufeffconsole.log(an.readText('a/b.txt').length);\r\n" },
    { name: 'Kite\\a\\b.txt', data: '\ufeff1\r\n2' },
  ]);
  await expect(page.getByRole('log')).toHaveText('3');
});
