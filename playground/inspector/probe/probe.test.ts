import { expect, test } from 'vitest';
import { HeadlessRun } from '../../headless/headless-run';
import { createProject } from '../../project/project';
import { MAX_ROWS } from '../../runtime/rows';
import { checked, simulationMessage } from '../../sandbox/protocol';
import { SCENE } from '../../testing/scene';
import { EntityReader } from './entity-reader';
import { ObjectReader } from './object-reader';
import { Probe } from './probe';
import { SAMPLE_MS } from './watch';

const start = (code, main = 'main.ts') =>
  HeadlessRun.start(createProject({ files: { [main]: code } }));

/** A run whose probe's last message of each type, once the frame has checked it, is in `heard`. */
async function probed(code, main = 'main.ts') {
  const headless = await start(code, main);
  const [heard, clock] = [{}, { now: 0 }];
  const send = (message) => (heard[message.type] = checked(simulationMessage, message));
  const probe = new Probe(
    headless.run,
    new (main === 'main.lua' ? EntityReader : ObjectReader)(headless.run),
    { send, now: () => clock.now, physicsBytes: () => 0 },
    undefined,
  );
  const wanted = { open: ['an'], chosen: 'an', search: '' };
  const look = (changes = {}, colliders = false) => {
    probe.setWatch({ colliders, objects: Object.assign(wanted, changes) });
    return heard.objects;
  };
  const open = (...rows) => look({ open: [...wanted.open, ...rows.map(({ id }) => id)] });
  headless.advance(2);
  return { headless, probe, heard, clock, look, open };
}

const shown = (rows) =>
  rows.map(({ depth, key, text }) => ' '.repeat(depth) + `${key} ${text}`.trim());

test('looking at everything in every frame changes no hash', async () => {
  const code = `${SCENE}
    an.camera.attach(game);
    an.timer.every(0.3, () => an.camera.shake.trauma(0.5));
    const stain = an.layer('stain', { persistent: true });
    const post = an.add(new GameObject({ x: 240, y: 60 })).set({ spring: new Spring() });
    post.add(new MouseJoint(post.add(new Collider('ball', 'dynamic', { capsule: [9, 4] }))));
    Object.defineProperty(post, 'luck', { enumerable: true, get: () => Math.random() });
    an.action(() => stain.circle(post.x, post.y, 1, colors.red));`;
  const plain = await start(code);
  plain.advance(302);
  const expected = plain.hash();

  const { headless, heard, look, open } = await probed(code);
  const opened = new Set();
  for (let frame = 0; frame < 150; frame++) {
    headless.advance(2);
    const { tree } = look();
    const { fields } = look({ chosen: tree[frame % tree.length].id }, true);
    expect(heard.outlines.outlines.paths.length).toBeGreaterThan(1);
    for (const { key } of fields) opened.add(key);
    if (frame % 10 === 0) open(...[...tree, ...fields].filter(({ key }) => key !== 'parent'));
  }
  expect([...opened]).toEqual(expect.arrayContaining(['luck', 'getVelocity()', 'zoom', 'bounce']));
  expect(headless.hash()).toBe(expected);
});

test('any of 10,000 objects can be reached, by ranges or by a search, in a bounded number of rows', async () => {
  const { look, open } = await probed(`
    class Dot extends GameObject {}
    for (let i = 0; i < 10_000; i++) an.add(new Dot({ name: 'n' + i, x: i }));
    an.child('n7777').tag('<b>').add(new Timer());`);
  const { tree } = look();
  expect(shown([...tree.slice(0, 2), ...tree.slice(101)])).toEqual([
    'an (10000)',
    " Dot 'n0'",
    ' … 9900 more',
    'an.camera',
    'an.timer',
  ]);
  const ranges = open(tree[101]).tree.filter(({ depth }) => depth === 2);
  const dot = open(ranges.find(({ text }) => text === '7700 to 7799')).tree.find(({ text }) =>
    text.includes('7777'),
  );
  expect(shown(look({ chosen: dot.id }).fields)).toContain('x 7777');
  expect(open(...ranges).tree).toHaveLength(MAX_ROWS);
  expect(look({ search: '#<B' }).tree).toMatchObject([{ id: dot.id, text: "'n7777' #<b> (1)" }]);
});

test('the chosen object stays chosen as its siblings go, when it dies, and in the next run', async () => {
  const code = `
    class Ball extends GameObject { update() { if (an.tick > this.x) this.kill(); } }
    for (const x of [3, 9]) an.add(new Ball({ x }));`;
  const { headless, look } = await probed(code);
  const chosen = look().tree[2].id;
  headless.advance(4);
  expect(shown(look({ chosen }).fields)[0]).toBe('x 9');
  headless.advance(8);
  expect(look().title).toBe('Ball (dead)');
  expect(shown((await probed(code)).look({ chosen }).fields)[0]).toBe('x 9');
});

test.each([
  ['no layer has a camera', 'an.camera.x += 50;', 'M90 90'],
  ['the main camera has one', 'an.camera.attach(world); an.camera.x += 50;', 'M40 90'],
  [
    'it also has a distant one',
    'an.camera.attach(far, { parallax: 0.5 }); an.camera.attach(world); an.camera.x += 50;',
    'M40 90',
  ],
  [
    "a script's camera has one",
    'an.add(new Camera({ x: 100, y: 100, zoom: 2 })).attach(world);',
    'M220 115',
  ],
  [
    'only a small map has a camera',
    "an.add(new Camera({ zoom: 0.1 })).attach(an.layer('map', { width: 60, height: 40 }));",
    'M90 90',
  ],
  ['the camera looks elsewhere', 'an.camera.attach(world); an.camera.x += 500;', undefined],
])('outlines are where the bodies are seen when %s', async (_, cameras, corner) => {
  const { heard, look } = await probed(`
    const [far, world] = [an.layer('far'), an.layer('world')];
    an.physics.collide('wall', 'wall');
    an.add(new GameObject({ x: 100, y: 100 })).add(new Collider('wall', 'static', { box: [20, 20] }));
    ${cameras}`);
  look({}, true);
  expect(/^M\S+ \S+/.exec(heard.outlines.outlines.paths[0]?.data)?.[0]).toBe(corner);
});

test('figures come a few times a second, and objects only while they are watched', async () => {
  const { probe, heard, clock } = await probed(`
    an.physics.collide('a', 'a');
    for (const type of ['static', 'dynamic']) an.add(new GameObject()).add(new Collider('a', type, { circle: 1 }));
    an.action(() => { for (const x of [1, 2, 3]) an.layer('a').circle(x, 0, 1, colors.red); });`);
  probe.afterTicks(2, 1);
  expect(heard).toEqual({});
  probe.setWatch({ colliders: false, objects: undefined });
  probe.afterTicks(2, 2);
  expect(heard.stats.stats).toMatchObject({
    tickMs: 0.5,
    objects: 4,
    bodies: 2,
    awake: 1,
    commands: 3,
  });
  clock.now += SAMPLE_MS;
  probe.afterTicks(2, 6);
  expect([heard.stats.stats, heard.objects]).toMatchObject([
    { tickMs: 2, worstTickMs: 3 },
    undefined,
  ]);
});

test('an object that cannot be read is said to be so, and stops nothing', async () => {
  const { look } = await probed(
    'const { proxy, revoke } = Proxy.revocable({}, {}); revoke(); an.trap = proxy; an.fine = 1;',
  );
  expect(shown(look().fields)).toEqual(expect.arrayContaining(['trap (cannot be read)', 'fine 1']));
});

test("a Lua game's entities and globals are listed, and looking makes nothing in Lua", async () => {
  const { headless, heard, look, open } = await probed(
    `physics_register_tag('ball')
    ball = class()
    function ball:new(x)
      make_entity(self)
      self.x, self.y, self.path = x, 9, {{x = 1}, 'end'}
      self.collider = collider(self, 'ball', 'static', 'circle', 4)
      self.collider:set_position(x, 9)
    end
    score, trap = 3, setmetatable({}, {__index = error, __pairs = error, __len = error})
    ball(20) ball(40)`,
    'main.lua',
  );
  const { heap } = headless.run.script.lua;
  const stamp = heap.nextStamp();
  expect(shown(look().tree)).toEqual(['game (2)', ' ball #1', ' ball #2']);
  expect(look().fields.map(({ key }) => key)).toEqual(['ball', 'score', 'trap']);
  const { title, fields } = look({ chosen: look().tree[2].id });
  expect([title, heard.stats.stats.objects]).toEqual(['ball #2', 2]);
  expect(shown(open(fields.find(({ key }) => key === 'path')).fields).slice(-5)).toEqual([
    "path { 1: {…}, 2: 'end' }",
    ' 1 { x: 1 }',
    " 2 'end'",
    'x 40',
    'y 9',
  ]);
  expect(heard.outlines.outlines.paths[0].data).toMatch(/^M40 /);
  expect(heap.nextStamp()).toBe(stamp + 1);
});
