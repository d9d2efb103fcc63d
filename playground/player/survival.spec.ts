import { expect, test, type Route } from '@playwright/test';
import {
  button,
  click,
  expectState,
  picture,
  play,
  replaceCode,
  runFor,
  site,
  tickOf,
} from '../../site/testing/browser';

const PAGE = { contentType: 'text/html', body: '<!doctype html><title>Log in</title>' };
const gone = (route: Route) => route.fulfill({ status: 404, ...PAGE });

async function cutShort(route: Route) {
  const body = await (await route.fetch()).body();
  await route.fulfill({ body: body.subarray(0, body.length - 100) });
}

test('a lost WebGL context holds the game until it is back, and Run does without it', async ({
  page,
}) => {
  const player = await play(
    page,
    "an.layer('paint', { persistent: true }).rectangle(0, 0, 480, 270, rgba(0, 255, 0));",
  );
  const expectPaint = () =>
    expect.poll(async () => (await picture(player)).at(99, 99)).toEqual([0, 255, 0]);
  await runFor(player, 10);
  const renderer = page.workers().find((worker) => worker.url().startsWith('blob:'));
  await renderer.evaluate(async () => {
    const { prototype } = WebGL2RenderingContext;
    const { viewport } = prototype;
    const gl = await new Promise((resolve) => {
      prototype.viewport = function (...area) {
        resolve(this);
        viewport.apply(this, area);
      };
    });
    self.context = gl.getExtension('WEBGL_lose_context');
  });
  const lose = async () => {
    await renderer.evaluate(() => context.loseContext());
    await expect(player.getByRole('alert')).toContainText('taken away the WebGL context');
    await expectState(player, 'paused');
  };

  await lose();
  const heldAt = await tickOf(player);
  await renderer.evaluate(() => context.restoreContext());
  await expectState(player, 'running');
  expect(await tickOf(player)).toBeGreaterThanOrEqual(heldAt);
  await expect(player.getByRole('alert')).toHaveCount(0);
  await expectPaint();

  await lose();
  await click(button(player, 'Run'));
  await runFor(player, 2);
  await expectPaint();
});

test('under a flood of lines, sounds and readouts the code can still be edited and run', async ({
  page,
}) => {
  const player = await play(
    page,
    `let n = 0;
     an.action(() => {
       for (let i = 0; i < 1000; i++) console.log(n++);
       console.log(n + 'x'.repeat(1e6));
       for (let i = 0; i < 200; i++) an.audio.play(an.audio.sound({ frequency: 100 + (n++ % 9000) }));
       for (let i = 0; i < 64; i++) readout('r' + i, n + 'y'.repeat(1e4));
     });`,
  );
  await click(button(player, 'Unmute'));
  await runFor(player, 30);
  await expect(player.getByRole('log').locator('p')).toHaveCount(1000);
  await replaceCode(page, "console.log('quiet');");
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(player.getByRole('log')).toHaveText('quiet');
});

test('each way for the engine not to arrive is named, and Run tries again', async ({ page }) => {
  let answer = (route) => route.abort();
  await page.route(/sandbox-js/, (route) => answer(route));
  const player = await play(page, '');
  await expect(player.getByRole('alert')).toContainText('the connection failed');
  for (const [fault, cause] of [
    [gone, 'the site has been updated'],
    [(route) => route.fulfill(PAGE), 'some other file'],
    [(route) => route.fulfill({ status: 503 }), 'error 503'],
    [cutShort, 'cut short'],
  ]) {
    answer = fault;
    await click(button(player, 'Run'));
    await expect(player.getByRole('alert')).toContainText(cause);
  }
  answer = (route) => route.continue();
  await click(button(player, 'Run'));
  await runFor(player, 2);
});

test('after a redeploy each part that is gone says so, and a reload has the edits', async ({
  page,
}) => {
  const expectGone = (what) =>
    expect(page.getByText(`${what} could not be downloaded`)).toContainText(
      'the site has been updated',
    );
  const files = /_astro|pagefind/;
  const player = page.locator('anchor-player');
  await page.goto(site('examples/tweens/'));
  await runFor(player, 2);
  await page.route(files, gone);
  for (const [name, what] of [
    ['Edit', 'The editor'],
    ['Share', 'Sharing'],
    ['Capture', 'Capture'],
    ['Search', 'Search'],
  ]) {
    await page.getByRole('button', { name }).first().press('Enter');
    await expectGone(what);
  }

  await page.unroute(files);
  await page.reload();
  await runFor(player, 20);
  await button(page, 'Edit').press('Enter');
  await expect(page.locator('.cm-content')).toBeFocused();
  await button(player, 'Capture').press('Enter');
  await expect(button(page, 'Save GIF')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(page.getByRole('searchbox')).toBeFocused();
  // This time the host answers every unknown address with a page.
  await page.route(files, (route) => route.fulfill(PAGE));
  await page.keyboard.type('ball');
  await expectGone('The index of pages');
  await page.keyboard.press('Escape');
  await click(button(player, 'Capture'));
  await button(page, 'Save GIF').press('Enter');
  await expectGone('The encoder');
  await page.keyboard.press('Escape');
  await replaceCode(page, "console.log('mine');");
  await expectGone('Completion and checks');
  await page.keyboard.press('Alt+Shift+F');
  await expectGone('The formatter');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(player.getByRole('alert')).toContainText('The compiler could not be downloaded');

  await page.unroute(files);
  await page.reload();
  await expect(player.getByRole('log')).toHaveText('mine');
});

test("when a page's own script never comes, the page says so in the end", async ({ page }) => {
  await page.route(/_astro.*\.js/, (route) => route.abort());
  for (const path of ['examples/tweens/', 'playground/', 'embed/']) {
    await page.goto(site(path));
    const note = page.getByText('has not arrived');
    await note.evaluate((element) => element.getAnimations()[0].finish());
    await expect(note).toBeVisible();
  }
});
