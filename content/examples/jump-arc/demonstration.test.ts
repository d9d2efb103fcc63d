import { expect, test } from 'vitest';
import { demonstrate, press, rest } from '../../../site/testing/demonstration';

test('the recorded jump falls short, and a little more of it or less gravity lands it', async () => {
  const { play } = await demonstrate(
    'content/examples/jump-arc',
    3.9,
    function* () {
      yield* rest(1.2);
      yield* press('key:space');
    },
  );
  const endWith = async (tuning?) => {
    const { engine } = await play(tuning);
    const { x, y } = engine.children.at(-1);
    return x > 410 ? 'made it' : y > 270 ? 'missed' : 'on the way';
  };
  expect(await endWith()).toBe('missed');
  for (const tuning of [
    { jump: 350 },
    { jump: 450 },
    { gravity: 580 },
    { gravity: 400 },
  ]) {
    expect(await endWith(tuning), JSON.stringify(tuning)).toBe('made it');
  }
});
