import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { button, canvasOf, click, play, runFor, site } from '../../site/testing/browser';
import { anchor } from '../../site/testing/cli';
import { writeReplayFile } from '../replay/replay-file';
import { download } from '../testing/download';
import { madeUpReplay } from '../testing/human-input';

const placeOf = (player) => player.evaluate(({ dataset: { tick, hash } }) => ({ tick, hash }));

test("a run goes by a short link, a zip and the playground's button, to the same tick and hash", async ({
  page,
}) => {
  await page.goto(site('examples/springs/'));
  const player = page.locator('anchor-player');
  const [field, box] = [page.getByLabel('Share link'), page.getByLabel('Include the recording')];
  await runFor(player, 2);
  await click(canvasOf(player));
  await page.getByLabel('pull', { exact: true }).fill('0.2');
  await runFor(player, 10);
  await button(page, 'Share').press('Enter');
  await expect(field).toHaveValue(/#v1\./);
  await box.press('Space');
  await expect(field).toHaveValue(/#examples\/springs&replay=/);
  await expect(page.getByRole('dialog')).toContainText('which opens paused at 0:');
  const [link, place] = [await field.inputValue(), await placeOf(player)];
  const zip = await download(page, button(page, 'Download zip'));
  expect(anchor(['run', zip])).toMatchObject({
    status: 0,
    stdout: `tick ${place.tick} hash ${place.hash}\n`,
  });

  await page.keyboard.press('Escape');
  await button(page, 'Open in playground').press('Enter');
  await expect(page).toHaveURL(link);
  await expect.poll(() => placeOf(player)).toEqual(place);
  await button(page, 'Share').press('Enter');
  await expect(box).toBeChecked();
  await expect(field).toHaveValue(link);
  await box.press('Space');
  await expect(field).toHaveValue(/#v1\./);

  await page.goto(link.slice(0, -5));
  await expect(page.getByText('The game has opened without it')).toBeVisible();
  await runFor(player, 2);
});

test('an uploaded replay plays, outlasts a reload, and is the attract mode of an exported page', async ({
  page,
}) => {
  const code = `let presses = 0;
    export function update() {
      if (an.input.pressed('key:a')) console.log('press', ++presses);
      if (an.input.pressed('key:x')) throw new Error('Presses: ' + presses);
    }`;
  const made = madeUpReplay([[3, [{ type: 'down', control: 'key:a' }]]], 600);
  const buffer = Buffer.from(writeReplayFile({ ...made, hashes: [], moment: undefined }));
  const player = await play(page, code);
  await runFor(player, 2);
  await page
    .locator('.file-list [type=file]')
    .setInputFiles({ name: 'a.replay', mimeType: '', buffer });
  await expect(page.getByRole('log')).toHaveText('press 1');
  await page.reload();
  await expect(page.getByRole('log')).toHaveText('press 1');

  await button(page, 'Share').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('the sliders and the demonstration');
  await page.goto(pathToFileURL(await download(page, button(page, 'Export HTML'))).href);
  const invitation = page.getByText('Click or tap to play');
  await runFor(player, 10);
  await expect(invitation).toBeVisible();
  await page.keyboard.press('a');
  await expect(invitation).toBeHidden();
  await runFor(player, 2);
  await page.keyboard.press('x');
  await expect(page.getByRole('alert')).toContainText('Presses: 0');
});
