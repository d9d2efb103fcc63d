import { expect, test } from 'vitest';
import { HeadlessRun } from '../../../playground/headless/headless-run';
import { readProject } from '../../../playground/headless/read-project';
import { luaReader } from '../../../site/testing/lua-reader';

const start = (folder) =>
  HeadlessRun.start(readProject(folder, { withReplay: false }).project);

test("for 1,200 ticks it keeps within 0.01 pixels of Mini Looper's train", async () => {
  const looper = await start('content/games/mini-looper');
  const { train } = looper.run.simulation.engine.children.find(
    (child) => 'train' in child,
  );
  const lua = await start('content/examples/lua-train');
  const readPlaces = luaReader(
    lua.run,
    `local places = {}
      for i, part in ipairs({ train.head, table.unpack(train.units) }) do
        places[i] = { part.x, part.y }
      end
      return places`,
  );

  const firstTarget = train.head.target;
  let worst = 0;
  while (lua.tick < 1200) {
    looper.run.simulation.step();
    lua.run.simulation.step();
    const places = readPlaces();
    [train.head, ...train.units].forEach(({ x, y }, i) => {
      worst = Math.max(worst, Math.hypot(places[i][0] - x, places[i][1] - y));
    });
  }
  expect(readPlaces()).toHaveLength(13);
  expect(train.head.target, 'it has moved on').not.toBe(firstTarget);
  expect(worst).toBeLessThan(0.01);
});
