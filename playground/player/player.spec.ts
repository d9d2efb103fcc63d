import { expect, test } from '@playwright/test';
import {
  button,
  canvasOf,
  click,
  expectState,
  play,
  runFor,
  site,
  tickOf,
} from '../../site/testing/browser';

test('it starts when scrolled into view, pauses out of view, and carries on', async ({ page }) => {
  await page.goto(site('logs/mini-looper-1/'));
  const [first, last] = [
    page.locator('anchor-player').first(),
    page.locator('anchor-player').last(),
  ];
  await first.scrollIntoViewIfNeeded();
  await runFor(first, 20);
  await expectState(last, 'idle');

  await last.scrollIntoViewIfNeeded();
  await expectState(first, 'paused');
  const pausedAt = await tickOf(first);
  await runFor(last, 20);
  expect(await tickOf(first)).toBe(pausedAt);
  await first.scrollIntoViewIfNeeded();
  await expectState(first, 'running');
  expect(await tickOf(first)).toBeGreaterThanOrEqual(pausedAt);
});

test('Pause lands on an even tick with a hash, Run carries on, and Restart starts afresh', async ({
  page,
}) => {
  const player = await play(
    page,
    "console.log(globalThis.seen ?? 'fresh'); globalThis.seen = 'stale';",
  );
  await runFor(player, 240);
  await click(button(player, 'Pause'));
  await expect(player).toHaveAttribute('data-hash', /^[\da-f]{16}$/);
  const pausedAt = await tickOf(player);
  expect(pausedAt % 2).toBe(0);

  await click(button(player, 'Run'));
  await expectState(player, 'running');
  await expect(player).not.toHaveAttribute('data-hash');
  expect(await tickOf(player)).toBeGreaterThanOrEqual(pausedAt);

  await player.evaluate((element) => {
    element.querySelector('[title=Restart]').click();
    element.querySelector('[title=Pause]').click();
  });
  await expectState(player, 'paused');
  expect(await tickOf(player)).toBe(2);
  await expect(player.getByRole('log')).toHaveText('fresh');
});

test('it takes keys only while focused, and Escape leaves it with every key released', async ({
  page,
}) => {
  const player = await play(
    page,
    `an.input.bind('go', 'key:w');
     an.action(() => {
       if (an.input.pressed('go')) console.log('down');
       if (an.input.released('go')) console.log('up');
     });`,
  );
  const log = player.getByRole('log');
  await runFor(player, 2);
  await page.keyboard.press('w');
  await click(canvasOf(player));
  await page.keyboard.down('w');
  await expect(log).toHaveText('down');
  await page.keyboard.press('Escape');
  await expect(player.locator('.player-outside')).toBeFocused();
  await expect(log.locator('p')).toHaveText(['down', 'up']);

  await page.keyboard.up('w');
  await page.keyboard.press('w');
  await runFor(player, 20);
  await expect(log.locator('p')).toHaveText(['down', 'up']);

  // The keyboard alone gets back in.
  await page.keyboard.press('Shift+Tab');
  await expect(player.locator('.player-stage')).toHaveClass(/focused/);
  await page.keyboard.press('w');
  await expect(log.locator('p')).toHaveText(['down', 'up', 'down', 'up']);
});

test('the pointer arrives in game pixels, at any scale', async ({ page }) => {
  const player = await play(
    page,
    `an.configure({ width: 160, height: 90 });
     an.action(() => void (an.input.pressed('mouse:2') && console.log(an.input.pointer)));`,
  );
  await runFor(player, 2);
  await click(canvasOf(player), { position: { x: 301, y: 31 }, button: 'right' });
  await expect(player.getByRole('log')).toHaveText('{ x: 100, y: 10 }');
});

test('a focused game keeps the keys that it uses, and lets the wheel and other keys scroll', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1440, height: 700 });
  await page.goto(site('games/orblike/'));
  const player = page.locator('anchor-player');
  const scrolled = () => page.evaluate(() => scrollY);
  await runFor(player, 2);
  await click(canvasOf(player), { position: { x: 50, y: 50 } });
  await page.keyboard.press('ArrowDown');
  await runFor(player, 60);
  expect(await scrolled()).toBe(0);

  await page.mouse.wheel(0, 100);
  await expect.poll(scrolled).toBe(100);
  await page.keyboard.press('PageDown');
  await expect.poll(scrolled).toBeGreaterThan(200);
});

test('choices, switches and buttons reach the script', async ({ page }) => {
  const player = await play(
    page,
    "const k = tune({ mode: ['a', 'b'], debug: false, report: () => console.log(k.mode, k.debug) });",
  );
  await player.getByLabel('mode').selectOption('b');
  await player.getByLabel('debug').check();
  await click(button(player, 'report'));
  await expect(player.getByRole('log')).toHaveText('b true');
});

test("clicking a game's button gives the keyboard back to the game", async ({ page }) => {
  const player = await play(
    page,
    "tune({ go: () => {} }); an.action(() => { if (an.input.pressed('key:x')) console.log('x'); });",
  );
  await runFor(player, 10);
  await click(button(player, 'go'));
  await expect(player.locator('.player-stage')).toHaveClass(/focused/);
  await page.keyboard.press('x');
  await expect(player.getByRole('log')).toHaveText('x');
});

test('an error names its file and line, and leads to it', async ({ page }) => {
  const player = await play(page, {
    'main.ts': "import { fall } from './my hero';\nan.timer.after(0.1, () => fall(2 ** 2));",
    'my hero.ts':
      "type A = 1;\n\nexport function fall(n: number) {\n  an.layer('a').circle(n, NaN, 1, colors.red);\n}",
  });
  await expectState(player, 'error');
  const alert = player.getByRole('alert');
  await expect(alert).toContainText('circle: y must be a finite number, but is NaN');
  await expect(alert.getByRole('button')).toHaveText(['my hero.ts:4', 'main.ts:2']);
  await click(button(alert, 'my hero.ts:4'));
  await expect(page.locator('.cm-problemLine')).toContainText('circle(n, NaN');
});

test('a syntax error names its line', async ({ page }) => {
  const player = await play(page, 'let a;\n\nlet a;');
  await expect(player.getByRole('alert')).toContainText(/already been declared.*main.ts:3/);
});

test('markup from a script stays text, and repeats collapse', async ({ page }) => {
  const player = await play(
    page,
    "readout('<i>a</i>', '<i>b</i>'); for (const _ of [1, 2, 3]) console.log('<i>c</i>'); an.timer.after(0.1, () => { throw '<i>d</i>'; });",
  );
  await expect(player.getByRole('alert')).toContainText('<i>d</i>');
  await expect(player.getByRole('log')).toHaveText('<i>c</i> ×3');
  await expect(player.getByRole('definition')).toHaveText('<i>b</i>');
});

test('Fullscreen fills the screen and gives the game the keys', async ({ page }) => {
  const player = await play(page, '');
  await runFor(player, 2);
  await click(button(player, 'Fullscreen'));
  await expect(player.locator('.player-stage:fullscreen')).toHaveClass(/focused/);
  await expect(canvasOf(player)).toHaveCSS('width', '1440px');
  await page.keyboard.press('Escape');
  await expect(player.locator(':fullscreen')).toHaveCount(0);
});
