import { expect, test } from 'vitest';
import { demonstrate, press, rest } from '../../../site/testing/demonstration';
import { luaReader } from '../../../site/testing/lua-reader';

const LOOK = `local seen = { { x = now.player.x, y = now.player.y } }
for _, it in ipairs(now.things) do
  if it.kind or it.breed and not it.reeling then
    table.insert(seen, { x = it.x, y = it.y, prize = it.kind })
  end
end
return seen`;

/** Circles the mouse, and meanwhile leans away from near bugs and towards prizes and the middle. */
function* swing(run) {
  const look = luaReader(run, LOOK);
  yield* rest(1.5);
  yield* press('key:space');
  for (let phase = 0; ; phase += 0.27) {
    const [me, ...others] = look();
    let x = me.x + 18 * Math.cos(phase) + (240 - me.x) / 12;
    let y = me.y + 18 * Math.sin(phase) + (143 - me.y) / 7;
    for (const other of others) {
      const [dx, dy] = [other.x - me.x, other.y - me.y];
      const gap = Math.sqrt(dx * dx + dy * dy);
      const pull = other.prize ? 18 : -Math.max(0, 45 - gap) * 1.5;
      x += (pull * dx) / gap;
      y += (pull * dy) / gap;
    }
    yield* [[{ type: 'move', x: Math.round(x), y: Math.round(y) }], [], []];
  }
}

test('the demonstration swings its way into the second wave', async () => {
  let readRound;
  await demonstrate('content/examples/lua-conker', 28, (_, run) => {
    readRound = luaReader(run, 'return { now.state, now.wave, now.score }');
    return swing(run);
  });
  const [state, wave, score] = readRound();
  expect([state, wave]).toEqual(['playing', 2]);
  expect(score).toBeGreaterThan(500);
});
