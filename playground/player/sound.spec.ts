import { expect, test, type Locator, type Page } from '@playwright/test';
import { wav } from '../../engine/audio/testing/files';
import { button, canvasOf, click, play, runFor } from '../../site/testing/browser';

const HUM = `an.audio.playMusic('hum.wav'); tune({ push: () => {} });`;
const assets = { 'hum.wav': wav(0.1, (time) => 0.5 * Math.sin(2 * Math.PI * 200 * time)) };

/** Plays the hum, with a meter on each audio device that the frame opens. */
async function playMetered(page: Page) {
  const player = await play(page, HUM, { assets });
  await runFor(player, 10);
  await canvasOf(player).evaluate(() => {
    window.meters = [];
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (to) {
      if (to === this.context.destination)
        meters.push(connect.call(this, this.context.createAnalyser()));
      return connect.call(this, to);
    };
  });
  return player;
}

const devices = (player: Locator) => canvasOf(player).evaluate(() => meters.length);

const expectHeard = (player: Locator, heard: boolean) =>
  expect
    .poll(() =>
      canvasOf(player).evaluate(() =>
        meters.some((meter) => {
          // A meter keeps its last reading when the device is let go.
          if (meter.context.state !== 'running') return false;
          const samples = new Float32Array(meter.fftSize);
          meter.getFloatTimeDomainData(samples);
          return samples.some((sample) => Math.abs(sample) > 0.1);
        }),
      ),
    )
    .toBe(heard);

test('a game is silent until it is clicked, and Mute, Pause and Restart share one device', async ({
  page,
}) => {
  const warnings = [];
  page.on('console', (line) => /audio/i.test(line.text()) && warnings.push(line.text()));
  const player = await playMetered(page);
  await page.locator('.cm-content').click();
  await runFor(player, 30);
  expect(await devices(player)).toBe(0);
  await expect(button(player, 'Unmute')).toBeVisible();

  await click(canvasOf(player));
  await expectHeard(player, true);
  await click(button(player, 'Pause'));
  await expectHeard(player, false);
  await click(button(player, 'Restart'));
  await expectHeard(player, true);

  await click(button(player, 'Mute'));
  await expect(button(player, 'Unmute')).toBeFocused();
  await expectHeard(player, false);
  await click(canvasOf(player));
  await runFor(player, 30);
  await expectHeard(player, false);
  await click(button(player, 'Unmute'));
  await expectHeard(player, true);
  expect([await devices(player), warnings]).toEqual([1, []]);
});

test("the panel's controls wake the sound too", async ({ page }) => {
  const player = await playMetered(page);
  await click(button(player, 'push'));
  await expectHeard(player, true);
});

test('Mute appears with the first sound, and moves nothing on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  const player = await play(page, 'tune({ beep: () => an.audio.play(an.audio.sound({})) });');
  const places = () =>
    player
      .locator('.player-bar > button:not(.player-sound)')
      .evaluateAll((buttons) => buttons.map((each) => [each.offsetLeft, each.offsetWidth]));
  await runFor(player, 10);
  await expect(player.locator('.player-sound')).toHaveCount(0);
  const before = await places();
  await click(button(player, 'beep'));
  await expect(button(player, 'Mute')).toBeVisible();
  expect(await places()).toEqual(before);
});
