import { expect, test } from 'vitest';
import { all, demonstrate, press, rest } from '../../../site/testing/demonstration';

/** Hops whenever the next beat will bring a log beside the frog. */
function* play(engine) {
  const [[river], [frog]] = [all(engine, 'River'), all(engine, 'Frog')];
  for (;;) {
    const { flowed } = river;
    while (river.flowed === flowed) yield [];
    yield* rest(0.15);
    if (frog.fate) return;
    const next = frog.column + 1;
    const row = frog.row + river.currentAt(frog.column) - river.currentAt(next);
    if (river.hasFooting(next, row)) yield* press('key:space');
  }
}

test('the recorded frog gets across, and whether a swap changes that depends on its beat', async () => {
  const { play: playBack } = await demonstrate('content/figures/river', 11, play);
  async function endWith(tuning?) {
    const { engine } = await playBack(tuning);
    return [all(engine, 'Frog')[0].fate, all(engine, 'River')[0].flowed];
  }
  expect(await endWith()).toEqual(['Across', 16]);

  // The beat of each swap that drowns it, and the beat at which it drowns.
  const drownings = {};
  for (let beat = 1; beat <= 16; beat++) {
    const [fate, at] = await endWith({ 'swap at beat': beat });
    if (fate !== 'Across') drownings[beat] = at;
  }
  expect(drownings).toEqual({ 2: 13, 4: 4, 7: 7, 10: 10, 12: 12, 14: 14 });
});
