// The tests of `npm run test:firefox`. Playwright cannot drive a stock Firefox, so Puppeteer does.
import { test as base, expect } from '@playwright/test';
import puppeteer, { type Page } from 'puppeteer-core';
import { readProject } from '../../../playground/headless/read-project';
import { recordReplay } from '../../../playground/headless/replays';
import { createProject } from '../../../playground/project/project';
import { SURVEY } from '../../../playground/runtime/testing/survey';
import { SCENE } from '../../../playground/testing/scene';
import { linkTo } from '../../testing/browser';
import { walkByKeyboard } from '../../testing/main-path';
import { expectSharp, SCALES, showChessboard } from '../../testing/sharpness';
import { GAMES, inCleanProfile, inNode, playAndShare, SECONDS, type Moment } from './games';

const test = base.extend<{ firefox: Page; ratio: number }>({
  ratio: [1, { option: true }],
  async firefox({ ratio }, use) {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: process.env.ANCHOR_FIREFOX,
      // It has WebGL2 only in a window.
      headless: false,
      defaultViewport: { width: 1280, height: 800 },
      extraPrefsFirefox: { 'layout.css.devPixelsPerPx': String(ratio) },
      env: { ...process.env, TZ: 'Asia/Tokyo' },
    });
    await use(await browser.newPage());
    await browser.close();
  },
});

async function inFirefox(page: Page, link: string): Promise<Moment> {
  await page.goto(link);
  const settled = 'anchor-player:is([data-state=paused], [data-state=error], [data-state=hung])';
  const player = await page.waitForSelector(settled, { timeout: 120_000 });
  const { tick, hash, problem } = await player.evaluate((element) => ({
    ...element.dataset,
    problem: element.querySelector('[role=alert]')?.textContent,
  }));
  expect(problem).toBeUndefined();
  return { tick: Number(tick), hash };
}

/** A link to a script that Node has run, which opens at the end of that run. */
async function recordedInNode(files: Record<string, string>, ticks: number, print?) {
  const replay = await recordReplay(createProject({ files }), ticks, () => [], print);
  const link = linkTo(files, { replay: { ...replay, moment: ticks } });
  return { link, moment: { tick: ticks, hash: replay.hashes.at(-1)[1] } };
}

for (const game of Object.keys(GAMES)) {
  test(`${SECONDS} seconds of ${game}, shared, end on the same hash in Chromium, Node and Firefox`, async ({
    page,
    browser,
    firefox,
  }) => {
    const { link, moment } = await playAndShare(page, game);
    console.log(`${game}: tick ${moment.tick} hash ${moment.hash}`);
    expect(await inCleanProfile(browser, link)).toEqual(moment);
    expect(await inNode(link)).toEqual(moment);
    expect(await inFirefox(firefox, link)).toEqual(moment);
  });
}

test('a scene of physics, trigonometry and powers has the same hash as in Node', async ({
  firefox,
}) => {
  const { link, moment } = await recordedInNode({ 'main.ts': SCENE }, 1200);
  expect(await inFirefox(firefox, link)).toEqual(moment);
});

test('a Lua game has the hash that Node recorded', async ({ firefox }) => {
  const { files, replay } = readProject('content/examples/lua-conker').project;
  const link = linkTo(files, { replay: { ...replay, moment: replay.ticks } });
  const [tick, hash] = replay.hashes.at(-1);
  expect(await inFirefox(firefox, link)).toEqual({ tick, hash });
});

test('a script finds in Firefox just what it finds in Node', async ({ firefox }) => {
  const lines = [];
  const print = (_, text) => lines.push(text);
  const { link, moment } = await recordedInNode({ 'main.js': SURVEY }, 120, print);
  const reached = await inFirefox(firefox, link);
  const printed = () =>
    firefox.$$eval('[role=log] p', (all) => all.map((line) => line.textContent));
  await expect.poll(async () => (await printed()).at(-1)).toBe('surveyed');
  expect(await printed()).toEqual(lines);
  expect(reached).toEqual(moment);
});

test('the main path works by keyboard alone', async ({ firefox }) => {
  await walkByKeyboard(firefox);
});

for (const [ratio, scale] of SCALES) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use({ ratio });

    test('a game in a page is sharp, and a click lands on its pixel', async ({ firefox }) => {
      await showChessboard(firefox);
      await expectSharp(firefox, scale);
    });
  });
}
