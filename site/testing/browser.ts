import { expect, type Locator, type Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { encodeLink } from '../../playground/project/link';
import { createProject } from '../../playground/project/project';

export const site = (path = '') => process.env.SITE_URL + path;

export function linkTo(code: string | Record<string, string>, settings = {}) {
  const files = typeof code === 'string' ? { 'main.ts': code } : code;
  return site('playground/') + encodeLink(createProject({ files, ...settings }));
}

/** Opens code in the playground, and returns the player. */
export async function play(page: Page, code: string | Record<string, string>, settings = {}) {
  await page.goto(linkTo(code, settings));
  return page.locator('anchor-player');
}

export const button = (scope: Locator | Page, name: string) =>
  scope.getByRole('button', { name, exact: true });

/**
 * Clicks once the pointer is known to be over the target. Just after a scroll or a change of layout,
 * Chromium still routes the mouse between page and frame by where things were.
 */
export async function click(target: Locator, options = {}) {
  await expect(async () => {
    await target.hover(options);
    expect(await target.evaluate((element) => element.matches(':hover'))).toBe(true);
  }).toPass();
  await target.click(options);
}

export const canvasOf = (player: Locator) => player.frameLocator('iframe').locator('canvas');

export const expectState = (player: Locator, state: string) =>
  expect(player).toHaveAttribute('data-state', state);

export const tickOf = async (player: Locator) => Number(await player.getAttribute('data-tick'));

export async function runFor(player: Locator, ticks: number) {
  await expectState(player, 'running');
  const end = (await tickOf(player)) + ticks;
  // By default it would look only once a second, and the game would run on for nothing.
  await expect.poll(() => tickOf(player), { intervals: [100] }).toBeGreaterThanOrEqual(end);
}

/** For tests that edit but need no help with it. TypeScript's service takes seconds of processor to start. */
export const holdBackLanguageService = ({ context }) =>
  context.route(/typescript\.worker/, () => {});

export async function replaceCode(page: Page, code: string) {
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

/** What is on screen where the game's canvas is. Coordinates are the screenshot's own pixels. */
export async function picture(player: Locator) {
  const shot = await canvasOf(player).screenshot({
    style: '.player-badge, .player-outside { display: none }',
  });
  const { width, height, data } = PNG.sync.read(shot);
  const at = (x: number, y: number) => [
    ...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3),
  ];
  const find = ([r, g, b]: number[]) => {
    const places = [];
    for (let i = 0; i < data.length; i += 4) {
      if (data[i] === r && data[i + 1] === g && data[i + 2] === b) {
        places.push([(i / 4) % width, Math.floor(i / 4 / width)]);
      }
    }
    return places;
  };
  return { width, height, at, find };
}
