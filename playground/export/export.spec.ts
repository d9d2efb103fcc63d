import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { PNG } from 'pngjs';
import { wav } from '../../engine/audio/testing/files';
import { button, canvasOf, click, expectState, play, runFor } from '../../site/testing/browser';
import { anchor } from '../../site/testing/cli';
import { createProject } from '../project/project';
import { decodeZip } from '../project/zip';
import { download } from '../testing/download';

const MARKUP = '</script><!--<script></title><img src=x onerror="document.title=1">';
const sprite = new PNG({ width: 8, height: 8 });
sprite.data.fill(255);
const project = createProject({
  title: `Hop ${MARKUP}`,
  files: {
    'main.ts': `import { hop } from './hop';
      import { trip } from './trip';
      const k = tune({ height: [5, 0, 50] });
      const [layer, hero] = [an.layer('a'), an.image('art/hero.png')];
      an.audio.playMusic('hum.wav');
      an.action(() => { layer.image(hero, an.random.float(0, 480), hop(k.height)); trip(); });`,
    'hop.ts': 'export const hop = (height: number) => 135 + height * Math.sin(an.time);',
    'trip.ts': `export function trip() {
      if (an.input.pressed('key:x')) throw new Error(${JSON.stringify(MARKUP)}); }`,
  },
  assets: {
    'art/hero.png': new Uint8Array(PNG.sync.write(sprite)),
    'hum.wav': wav(0.1, (time) => Math.sin(1000 * time)),
  },
  seed: 9,
  tuning: { height: 20 },
});

test('a game leaves as a zip and as one page, which plays from disk as it does anywhere', async ({
  page,
}) => {
  const player = await play(page, project.files, project);
  await runFor(player, 2);
  await click(button(player, 'Pause'));
  await click(button(player, 'Share'));
  const zip = await download(page, button(player, 'Download zip'));
  const html = await download(page, button(player, 'Export HTML'));
  expect(decodeZip(readFileSync(zip), '')).toEqual(project);
  expect(html).toMatch(/hop-script-[\w-]+\.html$/);
  const fromCli = test.info().outputPath('cli.html');
  anchor(['export', zip, '--out', fromCli]);
  expect(readFileSync(fromCli).equals(readFileSync(html))).toBe(true);

  const strays = [];
  await page.goto('about:blank');
  page.on(
    'request',
    (request) => /^(blob|data):/.test(request.url()) || strays.push(request.url()),
  );
  page.on('console', (line) => /audio|policy/i.test(line.text()) && strays.push(line.text()));
  const url = pathToFileURL(html).href;
  await page.goto(url);
  await runFor(player, 20);
  await expect(page).toHaveTitle(project.title);
  expect(await canvasOf(player).evaluate(() => self.origin)).toBe('null');
  expect(await player.locator('iframe').boundingBox()).toEqual({
    x: 0,
    y: 0,
    ...page.viewportSize(),
  });

  // The keys are the game's from the start, and Escape leads to the page's two buttons.
  await page.keyboard.press('Escape');
  await expect(button(page, 'Pause')).toBeFocused();
  await page.keyboard.press('Enter');
  await expectState(player, 'paused');
  const { tick, hash } = await player.evaluate((element) => ({ ...element.dataset }));
  expect(anchor(['run', zip, '--ticks', tick]).stdout).toBe(`tick ${tick} hash ${hash}\n`);

  await canvasOf(player).evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      document.title = `sound ${this.context.state}`;
      start.apply(this, args);
    };
  });
  await click(button(page, 'Continue'));
  await expect.poll(() => canvasOf(player).evaluate(() => document.title)).toBe('sound running');
  await click(button(page, 'Fullscreen'));
  await expect(page.locator(':fullscreen')).toHaveCount(1);
  await expect(canvasOf(player)).toBeFocused();
  await page.keyboard.press('x');
  await expect(page.getByRole('alert')).toContainText(`${MARKUP}\ntrip.ts:2`);
  await click(button(page, 'Restart'));
  await runFor(player, 2);
  expect(strays).toEqual([url]);

  // As on itch.io: in a frame, which its host gives the focus to.
  const host = test.info().outputPath('host.html');
  writeFileSync(host, '<input><iframe src="cli.html" width="480" height="270"></iframe>');
  await page.goto(pathToFileURL(host).href);
  const framed = page.frameLocator('iframe').locator('anchor-player');
  await runFor(framed, 2);
  await page.locator('input').focus();
  await page.locator('iframe').focus();
  await expect.poll(() => canvasOf(framed).evaluate(() => document.hasFocus())).toBe(true);
});
