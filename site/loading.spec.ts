import { gzipSync } from 'node:zlib';
import { expect, test, type Page } from '@playwright/test';
import { button, linkTo, runFor, site } from './testing/browser';

const PAGE_BUDGET = 5_000;
const EMBED_BUDGET = 260_000;

const WITHOUT_EMBEDS = [
  'credits/',
  'docs/',
  'docs/architecture/',
  'docs/reference/lua/maths/',
  'examples/',
  'games/',
  'logs/',
  'logs/tags/anchor/',
  'source/core/timer/',
];
const WITH_EMBEDS = [
  '',
  '404.html',
  'docs/guides/physics/',
  'docs/reference/spring/',
  'examples/springs/',
  'games/mini-looper/',
  'logs/anchor-interview/',
];

/** Notes all that a page fetches but for its styles, fonts and pictures. */
function watchDownloads(page: Page) {
  const requests = [];
  page.on('request', (request) => {
    if (request.url().startsWith('http') && !/style|font|image/.test(request.resourceType()))
      requests.push(request);
  });
  /** The names and gzipped sizes since the last call. Of a page itself, only its scripts count. */
  return async () => {
    const sizes = requests.splice(0).map(async (request) => {
      const body = await (await request.response()).body();
      const isPage = request.isNavigationRequest();
      const inline = isPage && String(body).match(/<script\b.*?<\/script>/gs);
      const name = isPage ? 'page' : request.url().replace(/.*\/|\..*/g, '');
      return { name, bytes: gzipSync(isPage ? inline.join('') : body).length };
    });
    const files = await Promise.all(sizes);
    const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
    return { bytes, names: files.map(({ name }) => name), list: JSON.stringify(files) };
  };
}

/** Waits for whatever the page does by itself once it has loaded. */
const settle = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    await new Promise((idle) => requestIdleCallback(idle, { timeout: 100 }));
  });

async function start(page: Page, index = 0) {
  const player = page.locator('anchor-player').nth(index);
  await player.scrollIntoViewIfNeeded();
  await runFor(player, 2);
  return player;
}

test('a page with no embed loads at most 5 kB of script', async ({ page }) => {
  const downloads = watchDownloads(page);
  const transcript = `${process.env.NESTED_SITE_URL}logs/talk/`;
  for (const url of [...WITHOUT_EMBEDS.map(site), transcript]) {
    await page.goto(url);
    await settle(page);
    const { bytes, list } = await downloads();
    expect(bytes, `${url} ${list}`).toBeLessThanOrEqual(PAGE_BUDGET);
  }
});

test('a first frame takes at most 260 kB, later ones nothing, and the editor waits to be used', async ({
  page,
}) => {
  // With a route, nothing comes from the browser's cache unseen.
  await page.route(/never/, () => {});
  const downloads = watchDownloads(page);
  await page.goto(site('docs/guides/physics/'));
  await page.locator('anchor-player').first().getByRole('button', { name: 'Run' }).waitFor();
  await start(page);
  const { bytes, names, list } = await downloads();
  test.info().annotations.push({ type: 'bytes', description: `${bytes} ${list}` });
  expect(bytes, list).toBeLessThanOrEqual(EMBED_BUDGET);
  expect(names).toEqual(expect.arrayContaining(['sandbox-js', 'Box2D']));
  expect(names.join()).not.toMatch(/worker|lua|EmbedPane/i);

  const later = await start(page, 3);
  await button(later, 'Restart').click();
  await runFor(later, 2);
  expect((await downloads()).names).toEqual([]);

  await button(page.locator('anchor-embed').nth(3), 'Edit').click();
  await expect(page.locator('.cm-content')).toBeVisible();
  expect((await downloads()).names).toContain('EmbedPane');
});

test("a Lua embed takes Lua's script in place of the other", async ({ page }) => {
  const downloads = watchDownloads(page);
  await page.goto(site('examples/lua-physics/'));
  await start(page);
  const { names } = await downloads();
  expect(names.filter((name) => /sandbox|worker/.test(name))).toEqual(['sandbox-lua']);
});

for (const width of [1440, 390]) {
  test(`nothing shifts at ${width} pixels, though fonts and scripts come late`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.addInitScript(() => {
      const shifts = (globalThis.shifts = []);
      new PerformanceObserver((list) => {
        for (const { value, sources } of list.getEntries())
          shifts.push([
            value,
            ...sources.map(({ node }) => (node?.outerHTML ?? node?.data)?.slice(0, 80)),
          ]);
      }).observe({ type: 'layout-shift', buffered: true });
    });
    await page.route(/\.(woff2|js)$/, async (route) => {
      await page.waitForFunction(() => performance.getEntriesByType('paint').length > 0);
      await route.continue();
    });
    const link = linkTo("tune({ size: [1, 0, 2] }); readout('size', 1);");
    const urls = ['docs/', 'examples/', 'logs/', ...WITH_EMBEDS].map(site);
    for (const url of [...urls, link, link.replace('/playground/', '/embed/')]) {
      await page.goto(url);
      if (url.includes('#') || (await page.locator('anchor-embed').count()) > 0) await start(page);
      await settle(page);
      expect.soft(await page.evaluate(() => globalThis.shifts), url).toEqual([]);
    }
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });
}
