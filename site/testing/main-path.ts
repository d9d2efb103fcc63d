// The way that most readers go, for Chromium and Firefox alike.
import { expect } from '@playwright/test';
import { site } from './browser';
import { choose, chord, focusedName, MOD, tabTo } from './keyboard';

/** It asks for Tab too, as a game that could trap a reader would. */
const GAME = `an.action(() => { an.layer('a').circle(60 * an.time, 135, 9, colors.red);
if (an.input.pressed('key:tab')) console.log('jumped'); });`.replace('\n', ' ');

/** `look` is called with the page in each state that is worth checking further. */
export async function walkByKeyboard(page, look?: (state: string) => Promise<void>) {
  const { keyboard } = page;
  const read = (selector, property = 'textContent') =>
    page
      .evaluate(([at, name]) => document.querySelector(at)?.[name], [selector, property])
      // The page is being replaced.
      .catch(() => undefined);
  const eventually = (get) => expect.poll(get, { intervals: [50] });
  const player = () =>
    page.evaluate(() => ({ ...document.querySelector('anchor-player').dataset }));
  const tick = async () => Number((await player()).tick);
  const expectState = (state) => eventually(async () => (await player()).state).toBe(state);
  const follow = (name, options?) =>
    Promise.all([page.waitForNavigation({ timeout: 0 }), choose(page, name, options)]);

  await page.goto(site());
  await eventually(() => read('.player-badges')).toContain('take over');
  await choose(page, 'Skip to the content');
  await tabTo(page, 'Game');
  await keyboard.press(' ');
  await eventually(() => read('.player-badges')).not.toContain('take over');
  await keyboard.press('Escape');
  await page.waitForSelector('.player-outside:focus');
  await choose(page, 'Pause');
  await expectState('paused');

  await follow('Manual', { back: true });
  await choose(page, 'Skip to the content');
  await follow('The engine');
  await choose(page, 'Skip to the content');
  await choose(page, 'Edit');
  await page.waitForSelector('.cm-content:focus');
  await chord(page, MOD, 'a');
  await keyboard.type(GAME);
  await chord(page, MOD, 'Enter');
  await eventually(() => read('.player-badges')).toContain('to play');
  await keyboard.press('Escape');
  await tabTo(page, 'Game', { back: true });
  await keyboard.press('Tab');
  await eventually(() => read('[role=log]')).toBe('jumped');
  await keyboard.press('Escape');
  await page.waitForSelector('.player-outside:focus');

  await choose(page, 'Pause');
  await expectState('paused');
  const pausedAt = await tick();
  await tabTo(page, 'Timeline', { back: true });
  await keyboard.press('ArrowLeft');
  await eventually(tick).toBe(pausedAt - 2);

  await choose(page, 'Capture');
  await page.waitForSelector('[role=dialog]:focus');
  await look?.('the editor and the capture panel');
  await tabTo(page, 'Close');
  await keyboard.press('Escape');
  expect(await focusedName(page)).toBe('Capture');

  await choose(page, 'Share');
  await eventually(() => read('.sharing input', 'value')).toContain('#v1.');
  const link = await read('.sharing input', 'value');
  await look?.('the share panel');
  await tabTo(page, 'Close');
  await keyboard.press('Escape');
  expect(await focusedName(page)).toBe('Share');

  await page.goto(link);
  await eventually(() => read('.cm-content')).toBe(GAME);
  await page.waitForSelector('anchor-player:is([data-state=running], [data-state=paused])');
  await choose(page, 'Skip to the content');
  // This passes through the editor, and must leave the code as it was.
  await tabTo(page, 'Game');
  await keyboard.press('Escape');
  await page.waitForSelector('.player-outside:focus');
  await choose(page, 'Restart');
  await expectState('running');
  await tabTo(page, 'Colliders');
  expect(await read('.cm-content')).toBe(GAME);
}
