import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { PNG } from 'pngjs';
import { button, click, picture, replaceCode, runFor } from '../../site/testing/browser';
import { serve } from '../../site/testing/build-sites';
import { root } from '../../site/testing/cli';

const MAGENTA = [255, 0, 255];
const TITLE = '<b>Bell</b> & "ball"';
const FILES = {
  'place.ts': 'export const place = [240, 135] as const;',
  'things/hero.ts': `import { place } from '../place';
    const look = an.image('hero.png');
    export const show = () => an.layer('a').image(look, ...place);`,
  'main.ts': `import { show } from './things/hero';
    const bell = an.audio.sound('bell.wav');
    an.audio.play(bell);
    console.log('bell', bell.duration > 0);
    an.action(show);`,
};

function sprite() {
  const png = new PNG({ width: 16, height: 16 });
  png.data.fill(Buffer.from([...MAGENTA, 255]));
  return PNG.sync.write(png);
}

async function expectSprite(scope) {
  await expect.poll(async () => (await picture(scope)).find(MAGENTA).length).toBeGreaterThan(200);
}

async function expectGame(page) {
  const player = page.locator('anchor-player');
  await expect(player.getByRole('log')).toHaveText('bell true');
  await expectSprite(player);
  await expect(page.getByLabel('Project title')).toHaveValue(TITLE);
}

async function download(page, name, path) {
  const downloading = page.waitForEvent('download');
  await click(button(page, name));
  await (await downloading).saveAs(path);
  return path;
}

test.use({ serviceWorkers: 'allow' });

test('a game of three files, a sprite and a sound goes everywhere whole', async ({
  page,
  browser,
}, info) => {
  const server = await serve(join(root, 'dist'));
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(`${server.url}playground/`);
  await click(button(page, 'Projects'));
  await button(page, 'New project').click();
  await expect(page.getByLabel('Project title')).toHaveValue('Untitled');
  await page.getByLabel('Project title').fill(TITLE);

  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Upload').click();
  const bell = readFileSync(join(root, 'content/examples/chimes/chime.wav'));
  await (
    await choosing
  ).setFiles([
    { name: 'hero.png', mimeType: 'image/png', buffer: sprite() },
    { name: 'bell.wav', mimeType: 'audio/wav', buffer: bell },
  ]);
  await expect(page.getByText('16×16')).toBeVisible();
  for (const [name, code] of Object.entries(FILES)) {
    if (name === 'main.ts') await button(page, name).click();
    else {
      await button(page, 'New file').click();
      await page.getByLabel('Name of the new file').fill(name);
      await page.keyboard.press('Enter');
    }
    await expect(page.getByLabel(`Code of ${name}`)).toBeVisible();
    await replaceCode(page, code);
  }
  await page.keyboard.press('ControlOrMeta+Enter');
  await expectGame(page);

  await page.reload();
  await expectGame(page);

  await click(button(page, 'Share'));
  const link = await page.getByLabel('Share link').inputValue();
  await page.keyboard.press('Escape');
  const zip = await download(page, 'Zip', info.outputPath('game.zip'));
  await expect(page.getByText('Works offline')).toBeVisible();

  const elsewhere = await browser.newContext({ serviceWorkers: 'block' });
  const theirs = await elsewhere.newPage();
  await theirs.goto(link);
  await expectGame(theirs);
  await theirs.goto(`${server.url}playground/`);
  await click(button(theirs, 'Projects'));
  await theirs.getByRole('dialog').locator('[type=file]').setInputFiles(zip);
  await expectGame(theirs);
  await expect(theirs.getByText('Saved in this browser')).toBeVisible();

  server.close();
  await page.context().setOffline(true);
  await page.goto(`${server.url}playground/`);
  await expectGame(page);
  await runFor(page.locator('anchor-player'), 2);
  const html = await download(page, 'HTML', info.outputPath('game.html'));
  expect(errors).toEqual([]);

  await elsewhere.setOffline(true);
  await theirs.goto(pathToFileURL(html).href);
  await expect(theirs).toHaveTitle(TITLE);
  await expectSprite(theirs.locator('body'));
  await elsewhere.close();
});
