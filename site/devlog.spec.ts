import { expect, test } from '@playwright/test';
import { readProject } from '../playground/headless/read-project';
import { playReplay } from '../playground/headless/replays';
import { button, canvasOf, click, runFor, site } from './testing/browser';
import { NESTED_ADDRESS } from './testing/build-sites';

const TITLES = [
  'Anchor Interview',
  'Anchor Phase 10 Part 6',
  'Anchor Phase 10 Part 8',
  'Orblike Tutorial Map and Wall Layers',
  'Mini Looper 1',
];

test.describe('with nothing running', () => {
  test.use({ reducedMotion: 'reduce' });

  test('the list has the entries by date, with pictures, and a tag narrows it', async ({
    page,
  }) => {
    await page.goto(site('logs/'));
    await expect(page.locator('.entry-title')).toHaveText(TITLES.toReversed());
    await expect(page.locator('.entries img')).toHaveCount(TITLES.length);
    await page
      .locator('.entries')
      .getByRole('link', { name: 'Anchor', exact: true })
      .first()
      .click();
    await expect(page.locator('.entry-title')).toHaveText(TITLES.slice(0, 3).toReversed());
  });

  test('Next leads through five retellings, each with contents and figures', async ({ page }) => {
    await page.goto(site('logs/anchor-interview/'));
    for (const [index, title] of TITLES.entries()) {
      if (index > 0) await page.locator('a[rel=next]').click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
      await expect(page.locator('blockquote').first()).toContainText(
        `retelling of a327ex's log ${title}`,
      );
      expect(await page.locator('figure anchor-player').count()).toBeGreaterThanOrEqual(4);
      await expect(page.locator('a[rel=prev]')).toHaveCount(index > 0 ? 1 : 0);
      await page.getByRole('navigation', { name: 'Contents' }).getByRole('link').nth(1).click();
      await expect(page.getByRole('heading', { level: 2 }).nth(1)).toBeInViewport();
    }
    await expect(page.locator('a[rel=next]')).toHaveCount(0);
  });

  test("a game's page shows its controls, its source and its entry", async ({ page }) => {
    for (const [name, title] of Object.entries({ orblike: TITLES[3], 'mini-looper': TITLES[4] })) {
      await page.goto(site(`games/${name}/`));
      await expect(page.getByRole('columnheader', { name: 'Touch' })).toBeVisible();
      await expect(page.locator('.code-body')).toBeVisible();
      await expect(page.locator('.entry-title')).toHaveText([title]);
    }
  });

  test('the feed, sitemap and cards point to what is there', async ({ page, request }) => {
    const home = process.env.NESTED_SITE_URL;
    const get = (url) => {
      expect(url).toContain(NESTED_ADDRESS);
      return request.get(url.replace(NESTED_ADDRESS, home), { failOnStatusCode: true });
    };
    const textsOf = async (link, selector) => {
      const href = await page.locator(link).getAttribute('href');
      return page.evaluate(
        ([xml, selector]) =>
          [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll(selector)].map(
            (it) => it.textContent,
          ),
        [await (await request.get(new URL(href, home).href)).text(), `parsererror, ${selector}`],
      );
    };
    await page.goto(`${home}logs/mini-looper-1/`);
    const entries = await textsOf('link[type="application/rss+xml"]', 'item > link');
    expect(entries).toContain(await page.locator('link[rel=canonical]').getAttribute('href'));
    expect(await textsOf('link[rel=sitemap]', 'loc')).toEqual(expect.arrayContaining(entries));
    for (const url of [...entries, NESTED_ADDRESS, `${NESTED_ADDRESS}games/orblike/`]) {
      const [, card] = /property="og:image" content="([^"]*)"/.exec(await (await get(url)).text());
      expect((await get(card)).headers()['content-type']).toBe('image/png');
    }
  });
});

test('the home page opens on a recording to take over, whose code is one click away', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto(site());
  await runFor(page.locator('anchor-player'), 10);
  await expect(page.locator('.player-stage')).toBeInViewport({ ratio: 0.99 });
  const length = async () =>
    Number(await page.getByLabel('Timeline', { exact: true }).getAttribute('max'));
  expect(await length()).toBe(7200);
  await click(canvasOf(page.locator('anchor-player')));
  await expect.poll(length).toBeLessThan(7200);
  await expect(page.locator('.code-body')).toBeHidden();
  await click(button(page, 'Edit the code'));
  await expect(page.locator('.cm-content')).toBeFocused();
});

test("a figure's past is changed by the steps that its log gives", async ({ page }) => {
  const { project } = readProject('content/figures/marbles');
  const { replay } = project;
  const nudged = await playReplay({ ...project, tuning: { nudge: 0.001 } }, replay);
  await page.goto(site('logs/anchor-interview/'));
  const player = page.locator('figure', { hasText: 'ten clicks' }).locator('anchor-player');
  await player.scrollIntoViewIfNeeded();
  const timeline = player.getByLabel('Timeline', { exact: true });
  await expect(timeline).toHaveAttribute('max', String(replay.ticks));
  await timeline.press('End');
  await expect(player).toHaveAttribute('data-hash', replay.hashes.at(-1)[1]);
  await player.getByLabel('nudge').press('ArrowRight');
  await expect(player).toHaveAttribute('data-hash', nudged.run.hash());
});
