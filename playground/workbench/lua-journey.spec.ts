import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { button, click, picture, replaceCode } from '../../site/testing/browser';
import { serve } from '../../site/testing/build-sites';
import { root } from '../../site/testing/cli';
import { encodeLink } from '../project/link';
import { download } from '../testing/download';
import { blank } from './starter';

const GAME = `require('anchor')({ width = 480, height = 270 })
local game = layer_new('game')

function draw()
  layer_circle(game, 240, 135, 30, color(255, 0, 255))
  layer_render(game)
  layer_draw(game)
end
`;

async function expectGame(scope) {
  const magenta = async () => (await picture(scope)).find([255, 0, 255]).length;
  await expect.poll(magenta).toBeGreaterThan(200);
}

test.use({ serviceWorkers: 'allow' });

test('a pasted Lua game runs, and its link and its export then need no network', async ({
  page,
  context,
}) => {
  const server = await serve(join(root, 'dist'));
  const asked = [];
  context.on('request', (request) => asked.push(request.url().split('#')[0]));
  const player = page.locator('anchor-player');
  await page.goto(`${server.url}playground/${encodeLink(blank)}`);
  await expect(page.getByText('Works offline')).toBeVisible();
  expect(asked.filter((url) => /_astro\/[^.]*(lua|glue)/i.test(url))).toEqual([]);

  await replaceCode(page, GAME);
  await expect(button(page, 'main.lua')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByLabel('Code of main.ts')).toContainText('an.layer');
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await expect(page.getByLabel('Code of main.lua')).toContainText('layer_new');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expectGame(player);
  await click(button(player, 'Share'));
  const link = await page.getByLabel('Share link').inputValue();
  await expect(page.getByText('Works offline')).toBeVisible();

  server.close();
  await page.goto('about:blank');
  await page.goto(link);
  await expectGame(player);
  const html = await download(page, button(page, 'HTML'));
  await replaceCode(page, `${GAME}end`);
  await click(button(page, 'HTML'));
  await expect(page.getByText('before it can be exported. main.lua:9: ')).toBeVisible();

  await page.goto(pathToFileURL(html).href);
  await expectGame(page.locator('body'));
});
