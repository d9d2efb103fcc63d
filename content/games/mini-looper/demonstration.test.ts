import { expect, test } from 'vitest';
import { Random } from '../../../engine/math/random';
import { all, demonstrate, glide, press, rest } from '../../../site/testing/demonstration';

const CARDS = ['Turret', 'Coil', 'Mortar', 'Forge', 'Gears'];
const cell = (column, row) => ({ x: 240 + 22 * column, y: 135 + 22 * row });
const card = (name) => ({ x: 95 + 78 * CARDS.indexOf(name), y: 254 });
const arenaOf = (engine) => all(engine, 'Arena')[0];
/** Gold that is never spent, so that whoever takes over can build at once. */
const RESERVE = 40;

/** What to buy, in order, and the gold to wait for. With no card, it is an upgrade. */
// prettier-ignore
const PLAN = [
  [55, cell(-1, 1), 'Mortar'], [40, cell(1, 1), 'Coil'], [40, cell(-3, 0), 'Forge'],
  [45, cell(-2, -1), 'Coil'], [70, cell(1, -1), 'Mortar'], [40, cell(-2, 2), 'Gears'],
  [70, cell(-2, 0)], [45, cell(4, -2), 'Gears'], [55, cell(3, 0), 'Coil'], [100, cell(0, -1)],
  [45, cell(-1, -2), 'Forge'], [30, cell(0, 1), 'Turret'], [45, cell(1, 1)], [70, cell(-1, 1)],
  [45, cell(2, 0)], [80, cell(-1, 0), 'Mortar'], [70, cell(1, -1)], [45, cell(3, 0)],
  [35, cell(1, 0), 'Turret'], [70, cell(1, 1)], [70, cell(-1, 0)], [45, cell(-2, -1)],
];

/** Joins the battle before the first frame is drawn, and spends its gold as it comes in. */
function* play(engine) {
  const whim = new Random(1);
  let hand = cell(0, 2);
  let chosen = CARDS[0];

  function* reach({ x, y }) {
    const bow = whim.float(-0.15, 0.15);
    hand = yield* glide(hand, { x: x + whim.int(-4, 4), y: y + whim.int(-4, 4) }, bow);
  }
  function* click() {
    yield* rest(whim.float(0.2, 0.45));
    yield* press('mouse:1');
  }

  yield* press('key:j');
  for (const [price, place, name = chosen] of PLAN) {
    // The hand waits on the card, so that no price hangs over the fight.
    yield* reach(card(name));
    if (name !== chosen) yield* click();
    chosen = name;
    if (engine.time > 2) yield* rest(whim.float(0.5, 1.9));
    while (arenaOf(engine).purse.gold < price + RESERVE) yield [];
    yield* reach(place);
    yield* click();
    yield* rest(0.25);
  }
}

test('the demonstration builds a town through three waves, and is fair to take over at any point', async () => {
  const seen = [];
  const { replay, play: playBack } = await demonstrate(
    'content/games/mini-looper',
    60,
    play,
    (engine) => {
      const { core, purse } = arenaOf(engine);
      seen.push({ health: core.health, gold: purse.gold, seekers: all(engine, 'Seeker').length });
    },
  );
  expect(seen[0].seekers).toBeGreaterThan(40);
  expect(seen.filter(({ health, gold }) => health < 80 || gold < RESERVE)).toEqual([]);
  expect(replay.input.length).toBeLessThan(2000);

  const { run, engine } = await playBack();
  const arena = arenaOf(engine);
  expect(arena.waves.number).toBe(8);
  expect(arena.kills).toBeGreaterThan(300);
  expect(arena.buildings.length).toBeGreaterThan(12);
  expect(arena.buildings.filter(({ level }) => level === 3).length).toBeGreaterThan(1);

  // There is time to look about.
  run.advance(15 * 120);
  expect(arena.core.health).toBeGreaterThan(50);
});
