import { describe, expect, test, vi } from 'vitest';
import { internal } from '../../../engine/core/internal';
import { HeadlessRun } from '../../../playground/headless/headless-run';
import { readProject } from '../../../playground/headless/read-project';

const { project } = readProject('content/games/mini-looper');
const SECOND = 120;
const CARDS = ['Turret', 'Coil', 'Mortar', 'Forge', 'Gears'];
const PAUSE_BUTTON = { x: 463, y: 254 };
const NEW_GAME_BUTTON = { x: 46, y: 35 };
const cell = (column, row) => ({ x: 240 + 22 * column, y: 135 + 22 * row });
const card = (name) => ({ x: 95 + 78 * CARDS.indexOf(name), y: 254 });

/** A game at its title screen, and hands to play it with. */
async function start(seed = 1) {
  const headless = await HeadlessRun.start({ ...project, seed });
  const { simulation } = headless.run;
  const { engine } = simulation;
  const all = (kind) => engine.all().filter((each) => each.constructor.name === kind);
  const wait = (seconds) => headless.advance(2 * Math.round((seconds * SECOND) / 2));
  /** Each group of events gets a frame of its own. */
  function send(...frames) {
    for (const events of frames) for (const each of [[], events]) simulation.step(each);
  }
  const tapOf = (control) => [[{ type: 'down', control }], [{ type: 'up', control }]];
  return {
    engine,
    all,
    wait,
    send,
    get arena() {
      return engine.children.find((child) => 'purse' in child);
    },
    get town() {
      return this.arena.buildings.map(({ design, x, y, level }) => [design.name, { x, y }, level]);
    },
    click: (at) => send([{ type: 'move', ...at }], ...tapOf('mouse:1')),
    tap: (at) => send([{ type: 'touch', finger: 0, ...at }], [{ type: 'lift', finger: 0 }]),
    press: (...keys) => send(...keys.flatMap((key) => tapOf(`key:${key}`))),
    /** The hints and labels of the next frame, each with the rows that it fills. */
    plates() {
      const hud = engine.layer('hud');
      const [backs, texts] = [vi.spyOn(hud, 'roundedRectangle'), vi.spyOn(hud, 'text')];
      wait(1 / 60);
      const found = texts.mock.calls.flatMap(([text, , y]) => {
        const back = backs.mock.calls.find(([, top, , , radius]) => radius === 3 && top === y - 1);
        return back ? [{ text, top: back[1], bottom: back[1] + back[3] }] : [];
      });
      vi.restoreAllMocks();
      return found.sort((a, b) => a.top - b.top);
    },
    /** Does `turn` every second until the run ends, and returns how many seconds that took. */
    playOut(turn = () => {}) {
      const began = engine.time;
      while (!this.arena.outcome && engine.time < began + 400) {
        turn();
        wait(1);
      }
      return engine.time - began;
    },
  };
}

async function newRun(seed = 1) {
  const game = await start(seed);
  game.click(cell(0, -5));
  return game;
}

describe('a run', () => {
  // prettier-ignore
  const plan = [
    ['Turret', cell(1, 0)], ['Turret', cell(-1, 0)], ['Coil', cell(0, 1)], ['Forge', cell(1, -2)],
    ['Mortar', cell(0, -1)], ['Gears', cell(-1, 2)], ['Coil', cell(-1, -1)], ['Mortar', cell(1, 1)],
    ['Forge', cell(-3, 0)], ['Turret', cell(-1, 1)], ['Gears', cell(2, 2)], ['Turret', cell(1, -1)],
  ];

  // One game serves for both, as these are by far the longest tests.
  const playing = newRun();

  test('is won in four or five minutes by building a mix and then upgrading it', async () => {
    const game = await playing;
    const seconds = game.playOut(() => {
      const { buildings } = game.arena;
      const next = plan.find(([, { x, y }]) => !buildings.some((b) => b.x === x && b.y === y));
      const [{ x, y } = cell(0, 0)] = buildings.sort((a, b) => a.level - b.level);
      if (next) game.click(card(next[0]));
      game.click(next?.[1] ?? { x, y });
    });
    expect([game.arena.outcome, game.arena.waves.number]).toEqual(['victory', 10]);
    expect(seconds).toBeGreaterThan(220);
    expect(seconds).toBeLessThan(310);
  });

  test('leaves no objects or bodies behind for the next', async () => {
    const game = await playing;
    const census = ({ engine }) => [engine.all().length, engine.physics[internal].bodies.size];
    game.wait(30);
    expect(census(game)[0]).toBeLessThan(200);
    game.click({ x: 240, y: 166 });
    expect(census(game)).toEqual(census(await newRun()));
  });

  test.each([1, 2])('is lost by doing nothing, and can be played again (seed %i)', async (seed) => {
    const game = await newRun(seed);
    game.playOut();
    expect([game.arena.outcome, game.arena.core.health]).toEqual(['defeat', 0]);
    expect(game.arena.waves.number).toBeLessThan(7);

    game.wait(2);
    if (seed === 1) game.press('r');
    else game.tap({ x: 240, y: 166 });
    const { outcome, core, waves, purse } = game.arena;
    expect([outcome, core.health, waves.number, purse.gold]).toEqual([undefined, 100, 1, 50]);
    expect([game.all('Seeker'), game.all('EndScreen')]).toEqual([[], []]);
  });

  test('stands still while paused, and goes on at its old pace', async () => {
    const game = await newRun();
    game.wait(4);
    game.tap(PAUSE_BUTTON);
    const movers = [game.arena.train.head, ...game.all('Seeker')];
    const places = () => movers.map(({ x, y }) => ({ x, y }));
    const before = places();
    game.wait(5);
    expect(movers.length).toBeGreaterThan(2);
    expect(places()).toEqual(before);

    game.press('p');
    game.wait(0.1);
    const steps = places().map(({ x, y }, i) => Math.hypot(x - before[i].x, y - before[i].y));
    expect(Math.min(...steps)).toBeGreaterThan(0);
    expect(Math.max(...steps)).toBeLessThan(15);
  });

  test('restarts from the pause screen, unpaused', async () => {
    const game = await newRun();
    game.click(cell(1, 0));
    game.press('p', 'r');
    game.wait(4);
    expect([game.town, game.all('PauseScreen')]).toEqual([[], []]);
    expect(game.all('Seeker').length).toBeGreaterThan(0);
  });
});

describe('building', () => {
  test('by mouse is refused outside the loop, on the road and without the gold', async () => {
    const game = await newRun();
    for (const place of [cell(-9, -3), cell(8, 2), cell(1, 0), card('Mortar'), cell(2, 0)]) {
      game.click(place);
    }
    expect([game.town, game.arena.purse.gold]).toEqual([[['Turret', cell(1, 0), 1]], 30]);
  });

  test('by touch forgives a near miss, and asks before it upgrades', async () => {
    const game = await start();
    game.tap(cell(2, 0));
    expect(game.town).toEqual([]);
    game.tap({ x: cell(5, 0).x + 15, y: 135 });
    game.tap(cell(5, 0));
    expect(game.town).toEqual([['Turret', cell(5, 0), 1]]);
    game.tap(cell(5, 0));
    expect([game.town, game.arena.purse.gold]).toEqual([[['Turret', cell(5, 0), 2]], 0]);
  });

  test('by touch can be a drag from a card to the field', async () => {
    const game = await newRun();
    game.send(
      [{ type: 'touch', finger: 0, ...card('Coil') }],
      [{ type: 'drag', finger: 0, ...cell(-1, 1) }],
      [{ type: 'lift', finger: 0 }],
    );
    expect(game.town).toEqual([['Coil', cell(-1, 1), 1]]);
  });

  test('needs nothing but the keyboard', async () => {
    const game = await start();
    game.press('enter', 'right', 'up', 'e', 'enter', 'q', 'a', 'space');
    expect(game.town).toEqual([
      ['Coil', cell(2, -1), 1],
      ['Turret', cell(1, -1), 1],
    ]);
  });

  test.each([
    ['Forge', 'power'],
    ['Gears', 'haste'],
  ])('%s: the passing train gains %s for a while', async (name, boost) => {
    const game = await newRun();
    game.click(card(name));
    game.click(cell(2, 2));
    const seen = [];
    for (let i = 0; i < 20; i++) {
      game.wait(0.5);
      const now = game.arena.train.units[0][boost];
      if (now !== seen.at(-1)) seen.push(now);
    }
    expect(seen).toEqual([1, 1.75, 1]);
  });
});

describe('hints', () => {
  test.each(['click', 'tap'])('keep clear of each other, wherever a %s lands', async (press) => {
    const game = await newRun();
    for (let row = -5; row <= 4; row++) {
      game.press('p', 'r');
      game.wait(0.6);
      game[press]({ x: cell(9, row).x, y: Math.min(cell(9, row).y, 219) });
      const plates = game.plates();
      expect(plates.map(({ text }) => text)).toContain('Guard the core');
      expect(plates.length).toBeGreaterThan(1);
      plates.slice(1).forEach(({ top }, i) => expect(top).toBeGreaterThan(plates[i].bottom));
    }
  });

  test('are gone while the game is paused', async () => {
    const game = await newRun();
    game.wait(0.6);
    game.tap(cell(0, 0));
    expect(game.plates()).toHaveLength(3);
    game.tap(PAUSE_BUTTON);
    expect(game.plates()).toEqual([]);
  });
});

test.each([
  ['1', 'Try arrow storm', ['Projectile']],
  ['2', 'Try bombardment', ['Blast', 'Shell']],
  ['3', 'Try light show', ['Beam', 'Lightning']],
])('key %s or the button %s loads a build that clears a wave with %o', async (key, name, kinds) => {
  const game = await start();
  game.send([{ type: 'push', name }], []);
  const byButton = game.town;
  game.press('p', key);
  expect(game.town).toEqual(byButton);

  const attacks = new Set();
  while (game.arena.waves.number === 8 && !game.arena.outcome) {
    game.wait(0.2);
    const shots = game.engine.children.filter((child) => child.props?.target);
    for (const shot of shots) attacks.add(shot.constructor.name);
  }
  expect([...attacks].sort()).toEqual(kinds);
  expect(game.arena.core.health).toBeGreaterThan(70);
});

test('the title screen is not left for a passing mouse, a scroll or the Tab key', async () => {
  const game = await start();
  game.send([{ type: 'move', x: 99, y: 99 }], [{ type: 'wheel', steps: 1 }]);
  game.send([{ type: 'touch', finger: 0, x: 9, y: 9 }], [{ type: 'cancel', finger: 0 }]);
  game.press('tab', 'escape');
  game.wait(5);
  expect([game.all('TitleScreen').length, game.all('Seeker').length]).toEqual([1, 0]);
  game.press('x');
  expect([game.all('TitleScreen').length, game.all('Player').length]).toEqual([0, 1]);
});

test.each([
  ['keys', (game) => game.press('j'), (game) => game.press('n')],
  ['touch', (game) => game.tap({ x: 240, y: 212 }), (game) => game.tap(NEW_GAME_BUTTON)],
])('by %s, a battle can be joined and then left for a new game', async (_, join, leave) => {
  const game = await start();
  join(game);
  expect(game.arena.waves.number).toBe(6);
  expect(game.all('Seeker').length).toBeGreaterThan(40);
  leave(game);
  const { arena } = game;
  expect([arena.waves.number, game.town, game.all('Seeker')]).toEqual([1, [], []]);

  // A run of one's own is not thrown away so lightly.
  leave(game);
  expect(game.arena).toBe(arena);
});
