import { expect, test } from '@playwright/test';
import { button, canvasOf, click, expectState, play } from '../../site/testing/browser';
import { HeadlessRun } from '../headless/headless-run';
import { createProject } from '../project/project';
import { SURVEY } from '../runtime/testing/survey';
import { SCENE } from '../testing/scene';

/** Replaces the display's frames with ones that the test hands out. It runs in the game's frame. */
function takeOverFrames() {
  if (window === top) return;
  let waiting;
  window.requestAnimationFrame = (callback) => ((waiting = callback), 1);
  window.cancelAnimationFrame = () => (waiting = undefined);

  let asked = false;
  let onAnswer;
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (message) {
    if (message.type === 'advance') {
      asked = true;
      const listen = ({ data }) => {
        if (data.type !== 'advanced') return;
        this.removeEventListener('message', listen);
        onAnswer?.(data.footage.tick);
      };
      this.addEventListener('message', listen);
    }
    postMessage.call(this, message);
  };

  window.showFrames = async (rate, lastTick) => {
    let time = 0;
    for (let tick = 2; tick < lastTick;) {
      const answer = new Promise((resolve) => (onAnswer = resolve));
      asked = false;
      waiting(time);
      if (asked) tick = await answer;
      // The renderer may be holding the game back.
      else await new Promise((resolve) => setTimeout(resolve));
      time += 1000 / rate;
    }
  };
}

for (const rate of [30, 60, 144]) {
  test(`at ${rate} Hz, Chromium has the same hash as Node after 1,200 ticks`, async ({ page }) => {
    const inNode = await HeadlessRun.start(createProject({ files: { 'main.ts': SCENE }, seed: 9 }));
    inNode.advance(1200);

    await page.addInitScript(takeOverFrames);
    const player = await play(page, SCENE, { seed: 9 });
    await expectState(player, 'running');
    const canvas = canvasOf(player);
    await canvas.evaluate((_, hertz) => window.showFrames(hertz, 1200), rate);
    await click(button(player, 'Pause'));
    await expectState(player, 'paused');
    await player.getByLabel('Timeline', { exact: true }).fill('1200');
    await expect(player).toHaveAttribute('data-tick', '1200');
    await expect(player).toHaveAttribute('data-hash', inNode.hash());
  });
}

test.describe('far from UTC, in Turkish', () => {
  test.use({ timezoneId: 'Asia/Tokyo', locale: 'tr-TR' });

  test('a script finds in Chromium just what it finds in Node', async ({ page }) => {
    const files = { 'main.js': SURVEY };
    const lines = [];
    const inNode = await HeadlessRun.start(createProject({ files }), (_, text) => lines.push(text));
    inNode.advance(60);
    const printed = (await play(page, files)).getByRole('log').locator('p');
    await expect(printed.last()).toHaveText('surveyed');
    expect(await printed.allTextContents()).toEqual(lines);
  });
});
