import { expect, test } from 'vitest';
import { internal } from '../../../engine/core/internal';
import { Packer } from '../../../engine/graphics/packet';
import { HeadlessRun } from '../../../playground/headless/headless-run';
import { readProject } from '../../../playground/headless/read-project';
import { IS_SOAK } from '../../../engine/testing/soak';

const { project } = readProject('content/games/orblike');
const SECOND = 120;
/** Ticks between one decision and the next. */
const REACTION = 6;

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const key = (name, down = true) => ({ type: down ? 'down' : 'up', control: `key:${name}` });

/** A game, and a pair of hands that can see all of it but can only press keys. */
async function start(seed) {
  const headless = await HeadlessRun.start({ ...project, seed });
  const { simulation } = headless.run;
  const { engine } = simulation;
  const all = (kind) => engine.all().filter((each) => each.constructor.name === kind);
  const one = (kind) => all(kind)[0];
  const [player, hud] = [one('Player'), one('Hud')];

  function run(ticks, events = []) {
    for (let tick = 0; tick < ticks; tick++) simulation.step(tick === 0 ? events : []);
  }
  function lean({ x, y }) {
    const held = {
      d: x > player.x + 3,
      a: x < player.x - 3,
      s: y > player.y + 3,
      w: y < player.y - 3,
    };
    run(
      REACTION,
      Object.entries(held).map(([name, down]) => key(name, down)),
    );
  }
  /** Heads for wherever `goal` says until `done`, which must come within the time. */
  function walk(goal, done, seconds = 30) {
    const end = headless.tick + seconds * SECOND;
    while (!done()) {
      if (headless.tick > end) throw new Error(`Stuck at ${player.x}, ${player.y}`);
      lean(goal());
    }
  }

  /** The next goal of someone who knows the game. `fight` backs away from any seeker that is near. */
  function planner({ fight = true } = {}) {
    const [orb, portal, seekers] = [one('Orb'), one('Portal'), all('Seeker')];
    if (!orb) return () => portal;
    const { centre } = seekers[0].props;
    const along = (step) => ({ x: player.x + step, y: centre(player.x + step) });
    return () => {
      if (!orb.held) return orb;
      const threat = seekers.some((each) => !each.dead && gap(each, player) < 85);
      if (fight && threat && player.x > 90) return along(-12);
      return player.x > 840 ? portal : along(12);
    };
  }
  function playMap(options?) {
    const map = engine.child('map');
    walk(planner(options), () => map.dead, 120);
  }
  function bumpDoor() {
    const door = one('Door');
    const end = headless.tick + 4 * SECOND;
    walk(
      () => ({ x: Math.min(player.x + 20, 300), y: door.props.pinch.y }),
      () => headless.tick >= end,
    );
    return door;
  }
  const progress = hud.props.progress;
  return {
    headless,
    simulation,
    engine,
    player,
    hud,
    progress,
    all,
    one,
    run,
    lean,
    walk,
    planner,
    playMap,
    bumpDoor,
  };
}

test.each([1, 2, 3, 4])(
  'with seed %i, the way leads through orb, door and exit to the hideout, and on by its portal',
  async (seed) => {
    const { engine, player, progress, all, one, playMap } = await start(seed);
    const [orb, door, first] = [one('Orb'), one('Door'), one('Walls')];
    const seekers = all('Seeker');
    playMap();
    expect([orb.held, door.openness, progress.orbs]).toEqual([true, 1, 1]);
    expect(seekers.map(({ health }) => health)).toContain(0);
    expect([one('Shrine').props.orbs, one('Door'), player.x, player.y]).toEqual([
      1,
      undefined,
      240,
      135,
    ]);

    playMap();
    expect(one('Walls').props.outline).not.toEqual(first.props.outline);
    expect([one('Orb').held, one('Door').openness, player.x]).toEqual([false, 0, 80]);
    expect(all('Seeker').length).toBeGreaterThan(seekers.length);
    expect(engine.children).toContain(player);
  },
);

test.each([1, 2, 3, 4, 5, 6])(
  'with seed %i, the straight way misses the orb, and the door stops the player and hides it from the seekers',
  async (seed) => {
    const { player, all, one, bumpDoor } = await start(seed);
    const door = bumpDoor();
    expect([one('Orb').held, door.openness]).toEqual([false, 0]);
    expect(player.x).toBeCloseTo(240 - 4 - 5, -0.5);
    expect(door.child(one('Sign').constructor).props.text()).toMatch('Locked');
    expect(all('Seeker').filter(({ state }) => state !== 'roam')).toEqual([]);
  },
);

test('a seeker just behind the door notices the player only once it opens', async () => {
  const { one, run, bumpDoor, walk, planner } = await start(1);
  const door = bumpDoor();
  const seeker = one('Seeker').set({ x: 270, y: door.y });
  run(SECOND / 2);
  expect(seeker.state).toBe('roam');
  walk(planner(), () => seeker.state !== 'roam');
  expect(door.openness).toBeGreaterThan(0);
});

test('no way of leaning on the walls or the door gets past them', async () => {
  const { player, one, run } = await start(2);
  one('Orb').kill();
  const { area, cellSize, columns, values } = one('Walls').scenery.field;
  const cellOf = (offset) => Math.floor(offset / cellSize);
  for (const keys of ['w', 'wa', 'a', 'as', 's', 'sd', 'd', 'wd', 'd', 'sd']) {
    run(
      1,
      [...'wasd'].map((name) => key(name, keys.includes(name))),
    );
    for (let look = 0; look < 20; look++) {
      run(12);
      expect(values[cellOf(player.y - area.y) * columns + cellOf(player.x - area.x)]).toBeLessThan(
        0,
      );
      expect(player.x).toBeLessThan(232);
    }
  }
});

test.each([1, 2, 3])('with seed %i, a seeker finds its way round the rock', async (seed) => {
  const { player, all, one, run, walk, planner } = await start(seed);
  walk(planner(), () => one('Door').openness === 1);
  const [seeker, ...others] = all('Seeker');
  for (const each of [one('Orb'), ...others]) each.kill();
  // Both are against the same wall, with the pinch between them.
  const wall = (x) => one('Walls').props.outline.find((corner) => corner.x > x);
  player.set({ x: wall(150).x, y: wall(150).y + 10 });
  seeker.set({ x: wall(380).x, y: wall(380).y + 8, state: 'hunt' });
  run(
    7 * SECOND,
    [...'wasd'].map((name) => key(name, false)),
  );
  expect(player.health).toBeLessThan(3);
});

test('a player who falls starts the same corridor again within two seconds, in full health', async () => {
  const { player, progress, one, walk, planner } = await start(5);
  const { outline } = one('Walls').props;
  walk(planner(), () => one('Door').openness === 1);
  one('Orb').kill();
  const seeker = one('Seeker');
  walk(
    () => (player.x < 260 ? { x: 270, y: seeker.props.centre(240) } : seeker),
    () => player.health === 0,
  );
  walk(
    () => player,
    () => player.health === 3,
    2,
  );
  expect([player.x, progress.orbs, one('Door').openness]).toEqual([80, 0, 0]);
  expect(one('Walls').props.outline).toEqual(outline);
});

test('a seeker leaves a heart only for a player who is hurt, and it heals one wound', async () => {
  const { player, all, run, walk } = await start(1);
  const [first, second] = all('Seeker');
  const slay = (seeker) => {
    // As tough as a brute, which always leaves one.
    seeker.props.breed = { ...seeker.props.breed, health: 10 };
    seeker.set({ x: 170, y: player.y, health: 1 }).hurt(0);
    run(2);
  };
  slay(first);
  expect(all('Heart')).toEqual([]);
  player.health = 1;
  slay(second);
  const [heart] = all('Heart');
  walk(
    () => heart,
    () => heart.dead,
    2,
  );
  expect(player.health).toBe(2);
});

test('from the second corridor a brute guards the exit, and fire does not push it back', async () => {
  const { progress, all, run } = await start(1);
  const brutes = () => all('Seeker').filter(({ health }) => health > 3);
  expect(brutes()).toEqual([]);
  progress.orbs = 1;
  run(SECOND, [key('n')]);
  const [brute, common] = [brutes()[0], all('Seeker').at(-1)];
  expect(brute.x).toBeGreaterThan(760);
  for (const each of [brute, common]) each.hurt(0);
  expect([brute.state, common.state]).toEqual(['roam', 'reel']);
});

test('the eighth orb wins, and a key pressed on the way home does not lose it', async () => {
  const { player, progress, hud, one, run } = await start(1);
  progress.orbs = 7;
  player.set({ x: one('Portal').x, y: one('Portal').y });
  run(10);
  run(SECOND, [key('n')]);
  expect([progress.orbs, hud.banner]).toEqual([8, 'THE RING IS LIT']);
});

test('each step on a switch in the hideout changes the look once, and the portal keeps up', async () => {
  const { all, one, run, walk, player, lean } = await start(1);
  run(SECOND, [key('h')]);
  const tint = one('Portal').props.tint();
  for (const plate of all('Plate')) {
    walk(
      () => plate,
      () => gap(plate, player) < 8,
    );
    lean(player);
    run(SECOND / 4);
  }
  expect(one('Walls').scenery.look).toMatchObject({ palette: 'ember', pattern: 'strata' });
  expect(one('Portal').props.tint()).not.toBe(tint);
});

const touch = (type, x, y, finger = 0) => ({ type, finger, x, y });
const stick = (axis, value) => ({ type: 'axis', pad: 0, axis, value });
const connect = { type: 'connect', pad: 0 };

test.each([
  ['a key', 'WASD', [1, 0], [key('d')], []],
  ['two keys', 'WASD', [0.707, -0.707], [key('right'), key('up')], []],
  ['a finger', 'Drag', [0.6, 0.8], [touch('touch', 400, 200)], [touch('drag', 412, 216)]],
  [
    'a flick within one tick',
    'Drag',
    [-1, 0],
    [touch('touch', 400, 200), touch('drag', 380, 200)],
    [],
  ],
  ['a stick', 'stick', [0, -1], [connect], [stick('lefty', -127)]],
  [
    'a stick in its corner',
    'stick',
    [0.707, 0.707],
    [connect],
    [stick('leftx', 127), stick('lefty', 127)],
  ],
  ['the d-pad', 'stick', [-1, 0], [connect], [{ type: 'down', control: 'button:dpleft@0' }]],
])(
  '%s moves the player at 100 pixels a second, and the hint says %s',
  async (_, word, way, first, then) => {
    const { player, run } = await start(1);
    run(2, first);
    run(1, then);
    const from = { x: player.x, y: player.y };
    run(SECOND / 5);
    expect((player.x - from.x) * 5).toBeCloseTo(100 * way[0], 0);
    expect((player.y - from.y) * 5).toBeCloseTo(100 * way[1], 0);
    expect(player.controls.hint).toMatch(word);
  },
);

test('a resting finger does nothing, a long drag turns back at once, and lifting stops', async () => {
  const { player, run } = await start(1);
  const speed = () => Math.round(player.collider.getVelocity().x) + 0;
  run(4, [touch('touch', 100, 200)]);
  run(4, [touch('drag', 102, 201)]);
  expect(speed()).toBe(0);
  run(4, [touch('drag', 400, 200)]);
  expect(speed()).toBe(100);
  run(4, [touch('drag', 360, 200)]);
  expect(speed()).toBe(-100);
  run(4, [{ type: 'lift', finger: 0 }]);
  expect(speed()).toBe(0);
});

test('a held mouse leads the player to that place in the world, and the camera follows', async () => {
  const { engine, player, run, walk, planner } = await start(1);
  run(SECOND, [
    { type: 'move', x: 60, y: 135 },
    { type: 'down', control: 'mouse:1' },
  ]);
  expect(gap(player, engine.camera.pointer)).toBeLessThan(1);
  run(1, [{ type: 'up', control: 'mouse:1' }]);
  walk(planner(), () => player.x > 600);
  expect(Math.abs(engine.camera.x - player.x)).toBeLessThan(40);
});

test('keys and buttons change the look without making a map, and roll a new one', async () => {
  const { hud, one, run } = await start(1);
  const walls = one('Walls');
  for (const [name, part] of [
    ['1', 'palette'],
    ['2', 'pattern'],
    ['3', 'flow'],
  ]) {
    const looks = [[], [key(name)], [{ type: 'push', name: part }]].map((events) => {
      run(2, events);
      return walls.scenery.look[part];
    });
    expect(new Set(looks).size).toBe(3);
    expect(hud.notice).toMatch(looks[2]);
  }
  expect(one('Walls')).toBe(walls);
  run(SECOND, [key('n')]);
  expect(one('Walls').props.outline).not.toEqual(walls.props.outline);
});

test('someone who joins in later is told once how to walk, and can start a new game', async () => {
  const { hud, progress, player, one, run, walk, planner } = await start(1);
  walk(planner(), () => one('Door').openness === 1);
  expect(hud.notice).toBe('');
  run(4, [touch('touch', 100, 200), { type: 'lift', finger: 0 }]);
  expect(hud.notice).toBe('Drag anywhere to move');
  hud.notify('');
  run(4, [key('x')]);
  run(4, [touch('touch', 100, 200), { type: 'lift', finger: 0 }]);
  expect(hud.notice).toBe('');

  progress.orbs = 2;
  run(SECOND, [...[...'wasd'].map((name) => key(name, false)), { type: 'push', name: 'new game' }]);
  expect([progress.orbs, hud.banner, player.x]).toEqual([0, 'ORBLIKE', 80]);
});

const MINUTES = IS_SOAK ? 10 : 3;

test(`${MINUTES} minutes of going round and round leave no more objects, bodies, meshes or textures`, async () => {
  const { headless, simulation, engine, progress, one, lean, planner } = await start(7);
  const packer = new Packer();
  const counts = [];
  let held = 0;
  while (headless.tick < 60 * MINUTES * SECOND) {
    const [map, goal, atHome] = [engine.child('map'), planner(), one('Shrine')];
    for (let turn = 0; !map.dead; turn++) {
      if (headless.tick > (60 * MINUTES + 100) * SECOND) throw new Error('The walker is stuck');
      lean(goal());
      // As a renderer is told: what to keep, and what it can let go of.
      const { added, dropped } = packer.pack([simulation.frame()]);
      held += added.length - dropped.length;
      if (atHome && turn === 10) {
        const lasting = engine.all().filter(({ props }) => !('life' in props));
        const bodies = engine.physics[internal].bodies.size;
        counts.push({
          objects: lasting.length,
          effects: engine.all().length - lasting.length,
          bodies,
          held,
        });
      }
    }
  }
  expect(progress.orbs).toBeGreaterThan(MINUTES);
  expect(counts.length).toBeGreaterThan(MINUTES);
  for (const { objects, effects, bodies, held } of counts) {
    expect([objects, bodies]).toEqual([counts[0].objects, 2]);
    expect(effects).toBeLessThan(20);
    expect(held).toBeLessThanOrEqual(counts[0].held + 2);
  }
});
