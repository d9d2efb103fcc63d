import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import {
  button,
  canvasOf,
  click,
  expectState,
  holdBackLanguageService,
  play,
  replaceCode,
  runFor,
  tickOf,
} from '../../site/testing/browser';
import { encodeInput } from '../replay/input-codec';
import { download } from '../testing/download';

const game = (version = 1) => `
  const knobs = tune({ size: [4, 1, 9, 1] });
  let ticks = 0;
  export function update() {
    an.input.down('key:x');
    readout('now', 'v${version} size ' + knobs.size + ' tick ' + ++ticks);
  }`;

const timelineOf = (player) => player.getByLabel('Timeline');
const lengthOf = async (player) => Number(await timelineOf(player).getAttribute('max'));

async function expectHeldAt(player, tick) {
  await expect(player).toHaveAttribute('data-tick', String(tick));
  await expectState(player, 'paused');
  await expect(timelineOf(player)).toHaveValue(String(tick));
}

test.beforeEach(holdBackLanguageService);

test('the timeline works by mouse and by keyboard', async ({ page }) => {
  const player = await play(page, game());
  const timeline = timelineOf(player);
  await runFor(player, 260);
  for (const name of ['Run', 'Pause', 'Restart', 'Share'])
    await expect(player.getByRole('button', { name })).toHaveCount(1);
  await expect(button(player, 'Take over')).toBeHidden();

  const { x, y, width, height } = await timeline.boundingBox();
  await page.mouse.move(x + width - 12, y + height / 2);
  await expect(player.locator('.timeline-preview canvas')).toBeVisible();
  await page.mouse.down();
  await expectState(player, 'paused');
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 5 });
  await page.mouse.up();
  const length = await lengthOf(player);
  const middle = Number(await timeline.inputValue());
  expect(Math.abs(middle - length / 2)).toBeLessThanOrEqual(4);
  await expectHeldAt(player, middle);

  for (const [key, tick] of [
    ['Home', 2],
    ['ArrowLeft', 2],
    ['PageUp', 122],
    ['Shift+ArrowRight', 242],
    ['ArrowRight', 244],
    ['End', length],
    ['ArrowRight', length + 2],
    ['Home', 2],
    ['PageUp', 122],
    ['ArrowLeft', 120],
  ]) {
    await page.keyboard.press(key);
    await expectHeldAt(player, tick);
  }
  await expect(timeline).toHaveAttribute('aria-valuetext', '1 second');
  await click(button(player, 'Step back'));
  await expectHeldAt(player, 118);
  await page.mouse.down();
  await expect.poll(() => tickOf(player)).toBeLessThan(110);
  await page.mouse.up();

  await timeline.fill('20');
  await expectHeldAt(player, 20);
  await player.getByLabel('Playback rate').selectOption('¼×');
  await timeline.press('Space');
  await runFor(player, 4);
  await expect(button(player, 'Take over')).toHaveText('Click to take over');
  await timeline.press('Space');
  await expectState(player, 'paused');
  expect(await lengthOf(player)).toBe(length + 2);

  await click(button(player, 'Take over'));
  await expect(player.locator('.player-stage')).toHaveClass(/focused/);
  await expect(button(player, 'Take over')).toBeHidden();
  expect(await lengthOf(player)).toBeLessThan(length);

  await click(button(player, 'Fullscreen'));
  await expect(timelineOf(player.locator('.player-stage'))).toBeAttached();
  await button(player, 'Hold still').press('Enter');
  await expectState(player, 'paused');
  await expect(timeline).toBeInViewport({ ratio: 0.9 });
});

test('edits change the moment on show, and an error can be rewound and reported', async ({
  page,
}) => {
  const player = await play(page, game());
  const now = player.locator('.readout dd');
  const slider = player.getByRole('slider', { name: 'size' });
  await runFor(player, 60);
  await slider.fill('7');
  await expect(now).toContainText('size 7');
  await timelineOf(player).fill('40');
  await expect(now).toHaveText('v1 size 4 tick 40');
  await expect(slider).toHaveValue('4');

  await replaceCode(page, game(2));
  await expect(now).toHaveText('v2 size 4 tick 40');
  const breaksAt = (tick) =>
    game(3).replace('an.input', `if (ticks === ${tick}) throw new Error('Oh no'); an.input`);
  await replaceCode(page, breaksAt(30));
  await expect(player.locator('.timeline-notes')).toContainText('Oh no');
  await expectHeldAt(player, 40);

  await replaceCode(page, breaksAt(50));
  await expect(now).toHaveText('v3 size 4 tick 40');
  await click(button(player, 'Run'));
  await expect(player.getByRole('alert')).toContainText('Oh no');
  await click(button(player, 'Get a link that replays up to here'));
  const link = await player.getByLabel('Share link').inputValue();
  await page.keyboard.press('Escape');
  await timelineOf(player).fill('20');
  await expectHeldAt(player, 20);
  await expect(player.getByRole('alert')).toHaveCount(0);

  await replaceCode(page, game(4));
  await expect(now).toHaveText('v4 size 4 tick 20');
  await click(button(page, 'Carry on'));
  await click(button(player, 'Take over'));
  await runFor(player, 120);
  await replaceCode(page, game(5).replace('let', 'console.log("again"); let'));
  const before = await tickOf(player);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(now).toContainText('v5');
  expect(await tickOf(player)).toBeGreaterThanOrEqual(before);

  await page.goto('about:blank');
  await page.goto(link);
  await expect(button(page, 'Carry on')).toHaveAttribute('aria-pressed', 'true');
  await expect(player.getByRole('alert')).toContainText('Oh no');
  await expect(button(player, 'Watch from the start')).toBeVisible();
  await click(button(player, 'Capture'));
  await download(page, button(player, 'Save PNG'));
  await expectHeldAt(player, 50);
});

test('a run is kept as the demonstration, and one that differs says where', async ({ page }) => {
  const player = await play(page, game());
  await runFor(player, 60);
  await click(button(player, 'Capture'));
  await expectState(player, 'paused');
  const file = await download(page, button(player, 'Download replay'));
  const saved = JSON.parse(readFileSync(file, 'utf8'));
  expect(saved.ticks).toBe(await lengthOf(player));
  expect(saved).not.toHaveProperty('moment');

  await click(button(player, 'Keep as demonstration'));
  await click(button(player, 'Remove'));
  await expect(button(player, 'Watch it')).toBeHidden();
  await click(button(player, 'Undo'));
  await click(button(player, 'Watch it'));
  await expect(player.locator('.player-badges')).toContainText('Demo');
  await click(canvasOf(player));
  await expect(button(player, 'Take over')).toBeHidden();

  const hashes = [[20, '0123456789abcdef']];
  const replay = { seed: 1, tuning: {}, ticks: 20, input: encodeInput([]), hashes, moment: 20 };
  await page.goto('about:blank');
  await play(page, game(), { replay });
  await expect(player.getByText('between ticks 0 and 20')).toBeVisible();
  await expect(player.getByRole('alert')).toHaveCount(0);
  await click(button(player, 'Dismiss'));
  await expect(player.getByText('between ticks')).toBeHidden();
  await button(player, 'Watch from the start').press('Enter');
  await expect(timelineOf(player)).toBeFocused();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 600 }, hasTouch: true, isMobile: true });

  test('a finger scrubs along the timeline, and scrolls across it', async ({ page }) => {
    const player = await play(page, game());
    await runFor(player, 60);
    const { x, y, width } = await timelineOf(player).boundingBox();
    const session = await page.context().newCDPSession(page);
    const swipe = async (left, top, right, down) => {
      for (const [step, type] of ['Start', 'Move', 'Move', 'Move', 'End'].entries()) {
        const point = { x: left + (step * right) / 3, y: top + (step * down) / 3 };
        const touchPoints = type === 'End' ? [] : [point];
        await session.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
      }
    };
    await swipe(x + 30, y + 15, 0, 90);
    await runFor(player, 20);
    await expect(button(player, 'Take over')).toBeHidden();
    await swipe(x + width - 12, y + 15, 24 - width, 0);
    await expectHeldAt(player, 2);
  });
});
