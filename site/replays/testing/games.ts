import { expect, type Browser, type Page } from '@playwright/test';
import { IS_SOAK } from '../../../engine/testing/soak';
import { readProject } from '../../../playground/headless/read-project';
import { playReplay } from '../../../playground/headless/replays';
import { Tape } from '../../../playground/replay/tape';
import { openOverlay, REPLAY_PARAMETER } from '../../../playground/sharing/short-link';
import { button, canvasOf, click, expectState, runFor, site, tickOf } from '../../testing/browser';

/** Twenty seconds. */
export const SECONDS = IS_SOAK ? 20 : 8;
const TICKS = 120 * SECONDS;

/** The keys that each game is played with, in turn. Between them the mouse is pressed. */
export const GAMES = {
  'mini-looper': ['1', 'e', 'ArrowLeft', 'Enter', 'q', 'ArrowUp', 'Space', 'ArrowRight', 'Enter'],
  orblike: ['d', 's', 'd', '2', 'w', 'ArrowRight', 'a', 'ArrowDown'],
};

/** Where a run stands. */
export interface Moment {
  tick: number;
  hash: string;
}

async function momentOf(player): Promise<Moment> {
  return { tick: await tickOf(player), hash: await player.getAttribute('data-hash') };
}

/** Plays a game from its start on its own page, and shares the replay. */
export async function playAndShare(page: Page, game: keyof typeof GAMES) {
  await page.goto(site(`games/${game}/`));
  const player = page.locator('anchor-player');
  await player.scrollIntoViewIfNeeded();
  await expectState(player, 'running');
  // This leaves any demonstration behind, so that all of the input is ours.
  await click(button(player, 'Restart'));
  await expect(player).not.toHaveAttribute('data-starting');
  await expectState(player, 'running');
  await click(canvasOf(player));

  const box = await canvasOf(player).boundingBox();
  const keys = GAMES[game];
  for (let turn = 0; (await tickOf(player)) < TICKS; turn++) {
    const key = keys[turn % keys.length];
    await page.keyboard.down(key);
    await runFor(player, 20);
    await page.keyboard.up(key);
    const [x, y] = [0.5 + 0.25 * Math.cos(turn), 0.45 + 0.2 * Math.sin(1.7 * turn)];
    await page.mouse.move(box.x + x * box.width, box.y + y * box.height, { steps: 4 });
    await page.mouse.down();
    await runFor(player, 10);
    await page.mouse.up();
  }

  await click(button(player, 'Pause'));
  await expectState(player, 'paused');
  const moment = await momentOf(player);
  await click(button(player, 'Share'));
  await player.getByRole('checkbox', { name: 'Include the recording' }).check();
  const field = player.getByLabel('Share link');
  await expect(field).toHaveValue(new RegExp(`&${REPLAY_PARAMETER}=`));
  return { link: await field.inputValue(), moment };
}

/** Opens the link in a profile that has never seen the site. */
export async function inCleanProfile(browser: Browser, link: string): Promise<Moment> {
  const page = await browser.newPage();
  await page.goto(link);
  const player = page.locator('anchor-player');
  await expectState(player, 'paused');
  const moment = await momentOf(player);
  await page.close();
  return moment;
}

/** Plays the link with no browser. Its hashes along the way must match too. */
export async function inNode(link: string): Promise<Moment> {
  const parameters = new URLSearchParams(new URL(link).hash.slice(1));
  const [folder] = parameters.keys();
  const shared = openOverlay(parameters.get(REPLAY_PARAMETER));
  const project = { ...readProject(`content/${folder}`).project, ...shared };
  const { replay } = project;
  const { run, divergence } = await playReplay(project, replay);
  expect(divergence).toBeUndefined();

  // It was really played: by key and by pointer.
  const events = Tape.from(replay)
    .between(0, replay.ticks)
    .flatMap(([, each]) => each);
  const kinds = events.map(({ type, control }) => (type === 'down' ? control.split(':')[0] : type));
  expect(kinds).toEqual(expect.arrayContaining(['key', 'mouse', 'move']));
  expect(replay.ticks).toBeGreaterThanOrEqual(TICKS);
  return { tick: run.tick, hash: run.hash() };
}
