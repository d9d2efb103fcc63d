import { expect, test, type Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import { button, canvasOf, click, play, runFor } from '../../site/testing/browser';

/** Starts a script, and gives its game the focus. */
async function playFocused(page: Page, code: string) {
  const player = await play(page, code);
  await runFor(player, 2);
  await click(canvasOf(player), { position: { x: 5, y: 5 } });
  await expect(player.locator('.player-stage')).toHaveClass(/focused/);
  return { player, lines: player.getByRole('log').locator('p') };
}

/** Real touches, at game pixels. Each call gives the fingers by id. */
async function touchScreen(page: Page, player) {
  const session = await page.context().newCDPSession(page);
  const box = await canvasOf(player).boundingBox();
  const scale = box.width / 480;
  return (type: string, fingers: Record<number, number[]> = {}) =>
    session.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints: Object.entries(fingers).map(([id, [x, y]]) => ({
        id: Number(id),
        x: box.x + (x + 0.5) * scale,
        y: box.y + (y + 0.5) * scale,
      })),
    });
}

/** Puts a list of fake pads, `window.pads`, behind the Gamepad API. */
function mockGamepads() {
  window.pads = [];
  navigator.getGamepads = () => window.pads;
  window.plugIn = (index) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pads[index] = {
      index,
      connected: true,
      mapping: 'standard',
      buttons,
      axes: [0, 0, 0, 0],
    };
  };
}

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('two fingers are followed apart, and blur lets go of them', async ({ page }) => {
    const { player, lines } = await playFocused(
      page,
      `export function update() {
         for (const { id, x, y } of an.input.touchesPressed) console.log('land', id, x, y);
         for (const t of an.input.touchesReleased) console.log('lift', t.id, t.x, t.y, t.cancelled);
         readout('pointer', Object.values(an.input.pointer) + ' ' + an.input.down('mouse:1'));
       }`,
    );
    const touch = await touchScreen(page, player);
    await touch('Start', { 0: [100, 100] });
    await touch('Start', { 0: [100, 100], 1: [400, 200] });
    await expect(lines).toHaveCount(2);
    await touch('Move', { 0: [120, 40], 1: [350, 220] });
    await expect(player.getByRole('definition')).toHaveText('120,40 true');
    await touch('End', { 1: [350, 220] });
    await page.keyboard.press('Escape');
    await expect(lines).toHaveText([
      'land 0 100 100',
      'land 1 400 200',
      'lift 1 350 220 false',
      'lift 0 120 40 true',
    ]);
    await expect(player.getByRole('definition')).toHaveText('120,40 false');
  });

  test('a button answers a tap, a click and Enter, and none fires the gun', async ({ page }) => {
    const { player, lines } = await playFocused(
      page,
      `const ui = new Ui(an.layer('ui'));
       ui.navigation = true;
       export function update() {
         if (an.input.pressed('mouse:1') && !ui.wantsPointer) console.log('gun');
         if (ui.button(Rect.screen().center(80, 20), 'Go')) console.log(an.input.lastDevice);
       }`,
    );
    await canvasOf(player).tap();
    await expect(lines).toHaveText(['gun', 'touch']);
    await canvasOf(player).click();
    await expect(lines).toHaveText(['gun', 'touch', 'mouse']);
    await page.keyboard.press('ArrowDown');
    await runFor(player, 4);
    await page.keyboard.press('Enter');
    await expect(lines).toHaveText(['gun', 'touch', 'mouse', 'keyboard']);
  });
});

test('a gamepad drives a game only while that has the focus, and outlasts a restart', async ({
  page,
}) => {
  await page.addInitScript(mockGamepads);
  const { player, lines } = await playFocused(
    page,
    `const pad = an.input.gamepad(0);
     export function update() {
       if (pad.justConnected) console.log('connected');
       if (pad.justDisconnected) console.log('disconnected');
       if (an.input.pressed('button:a@0')) console.log('down');
       if (an.input.released('button:a@0')) console.log('up');
       readout('axes', [pad.rawAxis('leftx') * 127, pad.rightTrigger].join());
     }`,
  );
  const canvas = canvasOf(player);
  const axes = player.getByRole('definition');
  await canvas.evaluate(() => {
    plugIn(2);
    pads[2].axes[0] = -0.25;
    pads[2].buttons[0].pressed = true;
    pads[2].buttons[7].value = 1;
  });
  await expect(axes).toHaveText('-32,1');

  await page.keyboard.press('Escape');
  await expect(axes).toHaveText('0,0');
  await canvas.evaluate(() => (pads[2].axes[0] = 1));
  await runFor(player, 20);
  await expect(axes).toHaveText('0,0');
  await expect(lines).toHaveText(['connected', 'down', 'up']);

  await canvas.evaluate(() => (pads[2].buttons[0].pressed = false));
  await click(button(player, 'Restart'));
  await expect(lines).toHaveText(['connected']);
  await click(canvas);
  await expect(axes).toHaveText('127,1');
  await canvas.evaluate(() => (pads[2] = null));
  await expect(lines).toHaveText(['connected', 'disconnected']);
  await expect(axes).toHaveText('0,0');
});

test('the cursor is hidden only while the game has the focus', async ({ page }) => {
  const { player } = await playFocused(page, "an.input.cursor = 'none';");
  await expect(canvasOf(player)).toHaveCSS('cursor', 'none');
  await click(page.locator('.cm-content'));
  await expect(canvasOf(player)).toHaveCSS('cursor', 'auto');
});

test.describe("on a canvas in someone's page", () => {
  const take = (page: Page) => page.evaluate(() => devices.take());

  test.beforeEach(async ({ page }) => {
    const { outputFiles } = buildSync({
      entryPoints: ['engine/host/devices.ts'],
      bundle: true,
      write: false,
      globalName: 'host',
    });
    await page.setContent('<body style="margin: 0"><canvas width=200 height=100></canvas><input>');
    await page.addScriptTag({ content: outputFiles[0].text });
    await page.evaluate(mockGamepads);
    await page.evaluate(() => {
      const canvas = document.querySelector('canvas');
      window.devices = new host.Devices(canvas, canvas);
      devices.screen = { width: 100, height: 50 };
    });
  });

  test('only that element is heard, Escape included, until it is disposed of', async ({ page }) => {
    await page.locator('input').click();
    await page.keyboard.press('a');
    expect(await take(page)).toEqual([]);

    await page.mouse.move(10, 10);
    await page.mouse.click(41, 21);
    await page.keyboard.down('Escape');
    await page.mouse.move(500, 500);
    await page.locator('input').focus();
    expect(await take(page)).toEqual([
      { type: 'move', x: 20, y: 10 },
      { type: 'down', control: 'mouse:1' },
      { type: 'up', control: 'mouse:1' },
      { type: 'down', control: 'key:escape' },
      { type: 'leave' },
      { type: 'up', control: 'key:escape' },
    ]);

    await page.locator('canvas').focus();
    await page.evaluate(() => (devices.dispose(), plugIn(0)));
    await page.mouse.click(60, 60);
    await page.keyboard.press('b');
    expect(await take(page)).toEqual([]);
    await expect(page.locator('canvas')).not.toHaveAttribute('tabindex');
  });

  test('a trembling stick sends nothing, and a missing Gamepad API is no pad', async ({ page }) => {
    await page.evaluate(() => plugIn(0));
    expect(await take(page)).toEqual([]);
    await page.locator('canvas').focus();
    const sent = await page.evaluate(() =>
      [0.02, -0.03, 0.5, 0.497, 0.501, 0.01].flatMap((x) => {
        pads[0].axes[0] = x;
        return devices.take().map((event) => event.value ?? event.type);
      }),
    );
    expect(sent).toEqual(['connect', 64, 0]);

    await page.evaluate(() => {
      navigator.getGamepads = () => {
        throw new DOMException('Disallowed by permissions policy', 'SecurityError');
      };
    });
    expect(await take(page)).toEqual([{ type: 'disconnect', pad: 0 }]);
    await page.evaluate(() => (navigator.getGamepads = undefined));
    expect(await take(page)).toEqual([]);
  });
});
