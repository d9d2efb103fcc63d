// Whether a game's pixels are the screen's own, for Chromium and Firefox alike.
import { expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { site } from './browser';
import { chord, MOD } from './keyboard';

const [WIDTH, HEIGHT] = [480, 270];

/** A chessboard of single pixels in two colours that no page has, which prints where it is pressed. */
export const CHESSBOARD = `const a = an.layer('a', { persistent: true }), ink = color('#0f0');
a.rectangle(0, 0, ${WIDTH}, ${HEIGHT}, color('#f0f'));
for (let y = 0; y < ${HEIGHT}; y++) for (let x = y % 2; x < ${WIDTH}; x += 2) a.rectangle(x, y, 1, 1, ink);
an.action(() => void (an.input.pressed('mouse:1') && console.log(Object.values(an.input.pointer).join())));`;

/** Each pixel ratio, with the scale at which a page of the manual shows a game in a laptop's window. */
export const SCALES = [
  [1, 1],
  [1.5, 2],
  [2, 2],
];

/** Runs the CHESSBOARD in place of an example in the manual, where text leaves it between pixels. */
export async function showChessboard(page) {
  await page.goto(site('docs/engine/'));
  await page.waitForSelector('.player-run-button');
  await page.$eval('anchor-embed', (embed) => embed.scrollIntoView({ block: 'center' }));
  await page.focus('button.code-hint');
  await page.keyboard.press('Enter');
  await page.waitForSelector('.cm-content:focus');
  await chord(page, MOD, 'a');
  // Puppeteer can only type a key at a time.
  await page.evaluate((text) => document.execCommand('insertText', false, text), CHESSBOARD);
  await chord(page, MOD, 'Enter');
}

/** Where the board is in a screenshot, and how many of the pixels there are not its own. */
function findBoard(screenshot: Uint8Array) {
  const { width, data } = PNG.sync.read(Buffer.from(screenshot));
  const at = (index) => (data[4 * index] << 16) | (data[4 * index + 1] << 8) | data[4 * index + 2];
  const isBoard = (index) => at(index) === 0x00ff00 || at(index) === 0xff00ff;
  let [first, last] = [0, data.length / 4 - 1];
  while (first < last && !isBoard(first)) first++;
  while (first < last && !isBoard(last)) last--;
  const [left, top] = [first % width, Math.floor(first / width)];
  const scale = ((last % width) + 1 - left) / WIDTH;
  let wrong = 0;
  for (let y = 0; y < HEIGHT * scale; y++) {
    for (let x = 0; x < WIDTH * scale; x++) {
      const isInk = (Math.floor(x / scale) + Math.floor(y / scale)) % 2 === 0;
      if (at(first + y * width + x) !== (isInk ? 0x00ff00 : 0xff00ff)) wrong++;
    }
  }
  return { left, top, scale, wrong };
}

/** Expects each pixel of a running CHESSBOARD to be a square of `scale` device pixels, and a press on it to land there. */
export async function expectSharp(page, scale: number, press = (x, y) => page.mouse.click(x, y)) {
  await page.addStyleTag({ content: '.player-badges, .player-outside { display: none }' });
  // Puppeteer's screenshot of a page that is scrolled between pixels is a pixel out.
  await page.evaluate(() => scrollTo(0, 2 * Math.round(scrollY / 2)));
  let board;
  await expect
    .poll(async () => (board = findBoard(await page.screenshot())))
    .toMatchObject({ scale, wrong: 0 });

  const ratio = await page.evaluate(() => devicePixelRatio);
  const lastLine = () => page.$$eval('[role=log] p', (lines) => lines.at(-1)?.textContent);
  const corner = [board.left, board.top];
  for (const near of [
    [3, 3],
    [301, 77],
    [WIDTH - 4, HEIGHT - 4],
  ]) {
    // An even CSS pixel is a whole device pixel at each ratio, as a real pointer's place is.
    const place = near.map((at, axis) => 2 * Math.round((corner[axis] + at * scale) / ratio / 2));
    const under = place.map((at, axis) => Math.floor((at * ratio - corner[axis]) / scale));
    await press(...place);
    await expect.poll(lastLine).toBe(under.join());
  }
}
