import { expect, test } from 'vitest';
import { all, demonstrate, glide, press, rest } from '../../../site/testing/demonstration';

/** Leads the yellow marble with the mouse, and clicks it ten times. */
function* play(engine) {
  const target = all(engine, 'Marble')[15];
  const leading = (seconds) => {
    const { x, y } = target.body.getVelocity();
    return { x: target.x + x * seconds, y: target.y + y * seconds };
  };
  let hand = { x: 240, y: 204 };
  for (let click = 0; click < 10; click++) {
    yield* rest(0.2);
    hand = yield* glide(hand, leading(0.5));
    do hand = yield* glide(hand, leading(0.25));
    while ((hand.x - target.x) ** 2 + (hand.y - target.y) ** 2 > 6 ** 2);
    yield* press('mouse:1');
  }
}

test('every recorded click hits, and the greater the nudge, the sooner they start to miss', async () => {
  const { play: playBack } = await demonstrate('content/figures/marbles', 14, play);
  async function clicksWith(tuning?) {
    const [{ hits }] = all((await playBack(tuning)).engine, 'Scoreboard');
    return hits.map((hit) => (hit ? 'o' : 'x')).join('');
  }
  expect(await clicksWith()).toBe('oooooooooo');
  expect(await clicksWith({ nudge: 0.001 })).toBe('ooooxxxxxx');
  expect(await clicksWith({ nudge: 0.01 })).toBe('ooxxxxxxxx');
});
