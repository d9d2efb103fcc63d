import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } from 'mediabunny';
import { PNG } from 'pngjs';
import { button, click, expectState, play, runFor } from '../../../site/testing/browser';
import { download } from '../../testing/download';

/** A white bar along the top, as many pixels long as there have been ticks. */
const RULER = `
  const game = an.layer('game');
  let ticks = 0;
  export function update() {
    game.rectangle(0, 0, 480, 270, rgba(20, 90, 160));
    game.rectangle(0, 0, ++ticks, 16, rgba(255, 255, 255));
  }`;

/** Runs in the page. Gives each frame's size, its bar's length, and the colour under the bar. */
async function decode({ base64, type, config, packets }) {
  const blob = new Blob([Uint8Array.fromBase64(base64)], { type });
  const measure = (source, width, height) => {
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(source, 0, 0);
    const { data } = context.getImageData(0, 8, width, 1);
    const bar = data.filter((value, at) => at % 4 === 0 && value > 140).length;
    return { width, height, bar, colour: [...context.getImageData(9, 99, 1, 1).data] };
  };
  const frames = [];
  if (type === 'image/gif') {
    const decoder = new ImageDecoder({ data: await blob.arrayBuffer(), type });
    await decoder.tracks.ready;
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const { displayWidth, displayHeight, duration } = image;
      frames.push({ ...measure(image, displayWidth, displayHeight), duration });
      image.close();
    }
    return frames;
  }
  const video = Object.assign(document.createElement('video'), { src: URL.createObjectURL(blob) });
  await new Promise((resolve) => (video.onloadeddata = resolve));
  // A video element can report a seek before it has a frame to draw, so a decoder gives the pixels.
  const decoder = new VideoDecoder({
    output(frame) {
      frames.push({
        ...measure(frame, video.videoWidth, video.videoHeight),
        total: video.duration,
      });
      frame.close();
    },
    error: reportError,
  });
  decoder.configure(config);
  for (const { data, ...packet } of packets)
    decoder.decode(new EncodedVideoChunk({ ...packet, data: Uint8Array.from(data) }));
  await decoder.flush();
  return frames;
}

test('a PNG, a GIF and a WebM hold the frames that were asked for', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const player = await play(page, RULER, { title: 'The ruler' });
  await runFor(player, 140);
  await click(button(player, 'Capture'));
  const panel = player.getByRole('dialog', { name: 'Capture' });
  const field = (name) => panel.getByLabel(name, { exact: true });
  const save = async (name) => readFileSync(await download(page, button(panel, `Save ${name}`)));
  const seek = async (tick) => {
    await player.getByLabel('Timeline').fill(String(tick));
    await expect(player).toHaveAttribute('data-tick', String(tick));
  };

  await seek(120);
  await expect(field('To')).toHaveValue('0:01.00');
  await field('Scale').selectOption('Scale 3×');
  const png = PNG.sync.read(await save('PNG'));
  expect([png.width, png.height]).toEqual([1440, 810]);
  expect([...png.data.subarray(359 * 4, 361 * 4)]).toEqual([255, 255, 255, 255, 20, 90, 160, 255]);
  expect(fetched.filter((url) => /(gif|webm)\.worker/.test(url))).toEqual([]);

  await field('From').fill('2');
  await expect(panel).toContainText('must start before it ends');
  await field('From').fill('0.5');
  await field('Scale').selectOption('Scale 2×');
  await seek(10);
  const gif = await page.evaluate(decode, {
    base64: (await save('GIF')).toString('base64'),
    type: 'image/gif',
  });
  expect(gif.map(({ bar }) => bar / 2)).toEqual(Array.from({ length: 15 }, (_, n) => 64 + 4 * n));
  expect(gif.at(-1)).toMatchObject({ width: 960, height: 540, colour: [20, 90, 160, 255] });
  expect(gif.reduce((sum, { duration }) => sum + duration, 0)).toBe(500_000);
  await expect(panel).toContainText('Saved the-ruler.gif');
  await expect(player).toHaveAttribute('data-tick', '10');

  await seek(100);
  await button(panel, 'From here').press('Enter');
  await field('Format').selectOption('WebM');
  const webm = await save('WebM');
  const input = new Input({ source: new BufferSource(webm), formats: ALL_FORMATS });
  const track = await input.getPrimaryVideoTrack();
  const packets = [];
  for await (const { type, microsecondTimestamp, data } of new EncodedPacketSink(track).packets())
    packets.push({ type, timestamp: microsecondTimestamp, data: [...data] });
  const sixtieths = packets.map(({ timestamp }) => Math.round((timestamp * 60) / 1e6));
  expect(sixtieths).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  const video = await page.evaluate(decode, {
    base64: webm.toString('base64'),
    type: 'video/webm',
    config: await track.getDecoderConfig(),
    packets,
  });
  expect(video.map(({ bar }) => bar / 2)).toEqual(sixtieths.map((n) => 102 + 2 * n));
  expect(video[0]).toMatchObject({ width: 960, height: 540, total: expect.closeTo(1 / 6, 2) });
  for (const [at, value] of [20, 90, 160].entries())
    expect(Math.abs(video[0].colour[at] - value)).toBeLessThan(6);

  // An encoder that never arrives leaves time to cancel.
  await page.route(/webm\.worker/, () => {});
  await button(panel, 'Save WebM').press('Enter');
  await expect(player).toHaveAttribute('data-tick', '102');
  await button(panel, 'Cancel').press('Enter');
  await expect(player).toHaveAttribute('data-tick', '100');
  await expectState(player, 'paused');

  await page.route(/webm\.worker/, async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({
      contentType: 'text/javascript',
      body: `delete self.VideoEncoder;${script}`,
    });
  });
  await button(panel, 'Save WebM').press('Enter');
  await expect(panel).toContainText('This browser cannot encode a WebM');
  await page.keyboard.press('Escape');
  await expect(button(player, 'Capture')).toBeFocused();
});
