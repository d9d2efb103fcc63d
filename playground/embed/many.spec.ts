import { expect, test } from '@playwright/test';
import { picture, runFor } from '../../site/testing/browser';

test('embeds work all down a page of thirty and back, and none runs off screen', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1440, height: 500 });
  await page.goto(`${process.env.NESTED_SITE_URL}logs/thirty/`);
  const players = page.locator('anchor-player');
  await expect(players).toHaveCount(30);
  const offScreen = () =>
    players.evaluateAll((all) =>
      all.flatMap((player, index) => {
        const { top, bottom } = player.querySelector('.player-stage').getBoundingClientRect();
        return bottom < 0 || top > innerHeight ? [{ index, ...player.dataset }] : [];
      }),
    );

  // Every third, which is still more than are kept alive.
  const down = Array.from({ length: 10 }, (_, i) => 3 * i + 2);
  for (const [visit, index] of [...down, ...down.toReversed()].entries()) {
    const player = players.nth(index);
    await player.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await expect
      .poll(async () => (await offScreen()).filter(({ state }) => !/idle|paused/.test(state)))
      .toEqual([]);
    const before = await offScreen();
    await runFor(player, 4);
    // Each draws in a colour of its own. Screenshots are slow, so only the way back has them.
    if (visit >= down.length)
      await expect
        .poll(async () => (await picture(player)).at(240, 135))
        .toEqual([index * 8, 200, 0]);
    // One that was starting as it left may still draw its first frame.
    const ran = (await offScreen()).filter(
      ({ tick }, at) => Number(tick) > Math.max(2, Number(before[at].tick)),
    );
    expect(ran).toEqual([]);
    expect(await page.locator('iframe').count()).toBeLessThanOrEqual(6);
  }
});
