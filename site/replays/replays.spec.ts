import { expect, test } from '@playwright/test';
import { GAMES, inCleanProfile, inNode, playAndShare, SECONDS } from './testing/games';

for (const game of Object.keys(GAMES)) {
  test(`${SECONDS} seconds of ${game}, shared, end on the same hash in a clean profile and in Node`, async ({
    page,
    browser,
  }) => {
    const { link, moment } = await playAndShare(page, game);
    expect(await inCleanProfile(browser, link)).toEqual(moment);
    expect(await inNode(link)).toEqual(moment);
  });
}
