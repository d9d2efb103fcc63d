import { expect, test } from '@playwright/test';
import { serve } from '../../site/testing/build-sites';

let server;
test.beforeAll(async () => (server = await serve('lib/engine')));
test.afterAll(() => server.close());

/** A page of someone's own, with the built module as `window.engine` and a way to read a canvas. */
test.beforeEach(async ({ page }) => {
  const body = `<div style="width: 1000px; height: 600px; display: grid; place-items: center"><canvas id="one"></canvas></div><canvas id="two"></canvas><input>`;
  await page.route(server.url, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(server.url);
  await page.evaluate(async () => {
    window.engine = await import('/index.js');
    for (const canvas of document.querySelectorAll('canvas')) {
      const gl = canvas.getContext('webgl2', {
        alpha: false,
        antialias: false,
        preserveDrawingBuffer: true,
      });
      canvas.gl = gl;
      canvas.pixels = (x = 0, y = 0, width = canvas.width, height = canvas.height) => {
        const bytes = new Uint8Array(width * height * 4);
        gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        gl.readPixels(
          x,
          canvas.height - height - y,
          width,
          height,
          gl.RGBA,
          gl.UNSIGNED_BYTE,
          bytes,
        );
        return [...bytes];
      };
    }
  });
});

test('two games share a page, each with its own keys, files and physics', async ({ page }) => {
  await page.route('**/level.txt', (route) => route.fulfill({ body: '#00ff00' }));
  await page.evaluate(async () => {
    const { engine } = window;
    const main = () => {
      const { an, color, Collider, GameObject } = engine;
      an.physics.tag('ball');
      const ball = an.add(new GameObject('ball'));
      ball.add(new Collider('ball', 'dynamic', { circle: 4 }));
      const fill = color(an.readText('level.txt'));
      return {
        update() {
          if (an.input.pressed('key:a')) ball.x += 10;
          an.layer('game').rectangle(ball.x, 0, 10, 10, fill);
        },
      };
    };
    window.games = [
      await engine.start(window.one, main, {
        files: { 'level.txt': new URL('level.txt', location.href) },
        fit: window.one.parentElement,
      }),
      await engine.start(window.two, main, { files: { 'level.txt': '#0000ff' } }),
    ];
  });
  await page.locator('input').pressSequentially('aa');
  await page.locator('#one').press('a');
  await expect
    .poll(() => page.evaluate(() => window.one.pixels(15, 5, 1, 1)))
    .toEqual([0, 255, 0, 255]);
  expect(await page.evaluate(() => window.two.pixels(5, 5, 1, 1))).toEqual([0, 0, 255, 255]);
  await expect(page.locator('input')).toHaveValue('aa');
  expect(await page.locator('#one').boundingBox()).toEqual({
    x: 28,
    y: 38,
    width: 960,
    height: 540,
  });
  const balls = await page.evaluate(() =>
    window.games.map((game) => game.call(() => window.engine.an.child('ball')).x),
  );
  expect(balls).toEqual([10, 0]);
});

test('an error breaks the promise or stops the game, and the canvas can take another', async ({
  page,
}) => {
  const outcome = await page.evaluate(async () => {
    const { engine, one } = window;
    const reason = (starting) =>
      starting.then(
        () => 'started',
        ({ message }) => message,
      );
    const missing = await reason(
      engine.start(one, () => {}, { files: { 'a.png': new URL('none.png', location.href) } }),
    );
    const shader = await reason(
      engine.start(one, () => void engine.an.shader('out vec4 c;\nvoid main() { c = 1; }')),
    );
    const early = await reason(engine.start(one, async () => {}));
    const { promise, resolve } = Promise.withResolvers();
    const update = () => engine.an.tick === 9 && engine.an.layer('a').circle(NaN, 0, 1, 0);
    const game = await engine.start(one, () => ({ update }), { onError: resolve });
    const later = (await promise).message;
    game.play();
    const stopped = [game.playing, game.tick];
    game.dispose();
    return {
      missing,
      early,
      shader,
      later,
      stopped,
      style: one.style.cssText,
      glError: one.gl.getError(),
    };
  });
  expect(outcome).toEqual({
    missing: expect.stringMatching(/'a.png' could not be fetched.*404/),
    early: expect.stringContaining('main cannot be async'),
    shader: expect.stringContaining('Line 2 of the shader'),
    later: expect.stringContaining('circle: x must be'),
    stopped: [false, 9],
    style: '',
    glError: 0,
  });
});

test('after a lost context the picture is the same, persistent layers included', async ({
  page,
}) => {
  const { before, after, later } = await page.evaluate(async () => {
    const { engine, one } = window;
    const game = await engine.start(
      one,
      () => {
        const { an, colors, emoji, shaders, withAlpha } = engine;
        an.configure({ width: 64, height: 32 });
        const [stamp, marks] = [an.layer('stamp'), an.layer('marks', { persistent: true })];
        marks.rectangle(0, 0, 4, 4, colors.white);
        return {
          draw() {
            stamp.image(emoji('star', 8), 8 + ((an.tick / 7) % 50), 20);
            stamp.render();
            marks.drawFrom(stamp, shaders.tint(withAlpha(colors.white, 9)));
            marks.draw();
          },
        };
      },
      { paused: true },
    );
    // Past the point at which the renderer swaps its oldest commands for saved pixels.
    while (game.tick < 1300) await game.advance();
    const before = one.pixels();
    const event = (type) =>
      new Promise((resolve) =>
        one.addEventListener(type, () => setTimeout(resolve), { once: true }),
      );
    const context = one.gl.getExtension('WEBGL_lose_context');
    const lose = async (meanwhile) => {
      context.loseContext();
      await event('webglcontextlost');
      await meanwhile?.();
      context.restoreContext();
      await event('webglcontextrestored');
      return one.pixels();
    };
    const after = await lose();
    const paint = () =>
      game.call(() => engine.an.layer('marks').rectangle(4, 0, 1, 1, engine.colors.white));
    const later = await lose(async () => (paint(), await game.advance(), await game.advance()));
    return { before, after, later };
  });
  expect(after).toEqual(before);
  const whites = (pixels) =>
    pixels.slice(-64 * 4).filter((value, i) => i % 4 === 0 && value === 255).length;
  expect([whites(before), whites(later), new Set(before).size > 20]).toEqual([4, 5, true]);
});
