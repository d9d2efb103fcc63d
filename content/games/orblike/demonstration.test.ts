import { expect, test } from 'vitest';
import { all, demonstrate, rest } from '../../../site/testing/demonstration';

/** Each way that a hand can hold the keys. */
const WAYS = ['', 'd', 'wd', 'w', 'wa', 'a', 'sa', 's', 'sd'];
/** How far ahead, in pixels, a way is judged. */
const LOOK = 22;

const gap = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

function ahead({ x, y }, keys) {
  const along = (less, more) => Number(keys.includes(more)) - Number(keys.includes(less));
  const pace = LOOK / Math.sqrt(keys.length || 1);
  return { x: x + pace * along('a', 'd'), y: y + pace * along('w', 's') };
}

/** Fights through corridor after corridor, and tries a switch on each visit home. */
function* play(engine) {
  const one = (kind) => all(engine, kind)[0];
  const player = one('Player');
  let held = '';

  /** Changes fingers, and takes a person's time before the next decision. */
  function* hold(keys, seconds = 0.11) {
    const changed = [...'wasd'].filter((key) => keys.includes(key) !== held.includes(key));
    held = keys;
    yield changed.map((key) => ({
      type: keys.includes(key) ? 'down' : 'up',
      control: `key:${key}`,
    }));
    yield* rest(seconds);
  }

  /** How much a place is to be avoided, for the rock and the seekers near it. */
  function dread(place, { area, cellSize, columns, values }, seekers) {
    const cellOf = (offset) => Math.floor(offset / cellSize);
    const depth = values[cellOf(place.y - area.y) * columns + cellOf(place.x - area.x)];
    return seekers.reduce(
      (sum, seeker) => sum + 2 * Math.max(0, 38 - gap(place, seeker)),
      3 * Math.max(0, 10 + depth),
    );
  }

  /** Goes for wherever `goal` says. A hand would rather stay as it is than change for very little. */
  function* walk(goal, done) {
    while (!done()) {
      const [target, { field }, seekers] = [goal(), one('Walls').scenery, all(engine, 'Seeker')];
      const cost = (keys) => {
        const place = ahead(player, keys);
        return gap(place, target) + dread(place, field, seekers) - (keys === held ? 3 : 0);
      };
      yield* hold(WAYS.reduce((best, keys) => (cost(keys) < cost(best) ? keys : best)));
    }
  }

  function* corridor() {
    const [map, orb, portal] = [engine.child('map'), one('Orb'), one('Portal')];
    const { centre } = one('Seeker').props;
    let side = 1;

    function goal() {
      const [near] = all(engine, 'Seeker').sort((a, b) => gap(a, player) - gap(b, player));
      const pastDoor = player.x >= 265;
      if (pastDoor && near && near.state !== 'roam' && gap(near, player) <= 95) return weave(near);
      if (player.health < 3 && one('Heart')) return one('Heart');
      if (!near && player.x > 800) return portal;
      const x = player.x + 45 * Math.sign((near ?? portal).x - player.x);
      return { x, y: centre(x) };
    }
    /** From wall to wall, so that each lunge goes where the player no longer is. */
    function weave(near) {
      if (side * (player.y - centre(player.x)) > 34) side = -side;
      const retreat = gap(near, player) < 60 ? 20 : -8;
      const x = Math.max(285, player.x + retreat * Math.sign(player.x - near.x));
      return { x, y: centre(x) + 55 * side };
    }

    yield* hold('', 0.2);
    yield* walk(
      () => orb,
      () => orb.held,
    );
    yield* walk(goal, () => !player.active);
    while (!map.dead) yield* hold('');
  }

  function* hideout(visit) {
    const [map, portal] = [engine.child('map'), one('Portal')];
    const plate = all(engine, 'Plate')[visit % 2];
    yield* hold('', 0.6);
    yield* walk(
      () => plate,
      () => plate.pressed,
    );
    yield* hold('', 0.5);
    yield* walk(
      () => portal,
      () => !player.active,
    );
    while (!map.dead) yield* hold('');
  }

  for (let visit = 0; ; visit++) {
    yield* corridor();
    yield* hideout(visit);
  }
}

test('the demonstration brings two orbs home, and is never on its last heart', async () => {
  const seekers = new Set();
  let leastHealth = Infinity;
  const { replay, play: playBack } = await demonstrate(
    'content/games/orblike',
    60,
    play,
    (engine) => {
      for (const seeker of all(engine, 'Seeker')) seekers.add(seeker);
      leastHealth = Math.min(leastHealth, all(engine, 'Player')[0].health);
    },
  );
  expect(leastHealth).toBeGreaterThan(1);
  expect([...seekers].filter(({ health }) => health === 0).length).toBeGreaterThan(12);
  expect(replay.input.length).toBeLessThan(1000);

  const { engine } = await playBack();
  expect(all(engine, 'Hud')[0].props.progress.orbs).toBe(2);
});
