import { expect, test } from 'vitest';
import { internal } from '../../../../engine/core/internal';
import { geometry } from '../../../../engine/math/api';
import { HeadlessRun } from '../../../../playground/headless/headless-run';
import { readProject } from '../../../../playground/headless/read-project';

const { project } = readProject('content/games/orblike');
const BOUNDS = { x: 0, y: 0, width: 600, height: 400 };
const CENTRE = { x: 200, y: 200 };

/** A round room, whose far right is always ember. */
const MAIN = `
  import { DESIGNS } from './walls/designs';
  import { PALETTES } from './walls/palettes';
  import { chooseStamps } from './walls/patterns';
  import * as style from './walls/style';
  import { Walls } from './walls/walls';
  const outline = geometry.transform(geometry.regularPolygon(64, 80), ${JSON.stringify(CENTRE)});
  const classifyRegion = (x) => (x > 500 ? 'ember' : undefined);
  const map = an.add(new GameObject({ name: 'map', ...style, DESIGNS, PALETTES, chooseStamps }));
  map.add(new Walls({ outline, bounds: ${JSON.stringify(BOUNDS)}, fade: 100, classifyRegion }));`;

async function start() {
  const files = { ...project.files, 'main.ts': MAIN };
  const headless = await HeadlessRun.start({ ...project, files });
  const { engine } = headless.run.simulation;
  const map = engine.child('map');
  const { scenery, collider } = map.children[0];
  headless.advance(2);
  const stamps = (pattern, flow) =>
    map.props.chooseStamps(scenery.sites, scenery.field, { pattern, flow, seed: 1 });
  return { headless, engine, map, scenery, collider, stamps, ...map.props };
}

function texelAt(image, x, y) {
  const at = (Math.floor(y / 4) * image.width + Math.floor(x / 4)) * 4;
  return [...image[internal].resource.source.bytes.slice(at, at + 3)];
}

function trianglesOf(mesh) {
  const { points, triangles } = mesh[internal].resource;
  const corners = [...triangles].map((i) => ({ x: points[2 * i], y: points[2 * i + 1] }));
  return Array.from({ length: corners.length / 3 }, (_, i) => corners.slice(3 * i, 3 * i + 3));
}

test('the rock that is drawn covers all of the bounds but the floor', async () => {
  const { floor, rock } = (await start()).scenery.meshes;
  const area = [floor, rock].flatMap(trianglesOf).reduce((sum, t) => sum + geometry.area(t), 0);
  expect(area).toBeCloseTo(600 * 400, 5);
  expect(trianglesOf(rock).some((each) => geometry.contains(each, CENTRE))).toBe(false);
});

test('the gradient runs from wall × 0.4 at the edge to wall2 × 0.3 at the fade, by region', async () => {
  const { rock } = (await start()).scenery.textures;
  expect([rock.width, rock.height]).toEqual([150, 100]);
  expect(texelAt(rock, 277, 200)).toEqual([28, 48, 74]);
  expect(texelAt(rock, 385, 200)).toEqual([48, 18, 69]);
  expect(texelAt(rock, 330, 200)).toEqual([38, 33, 72]);
  expect(texelAt(rock, 550, 200)).toEqual([55, 11, 27]);
});

test('every palette is reached with the same field and symbols, and only one shimmers', async () => {
  const { headless, scenery, cyclePalette, PALETTES } = await start();
  const { field, symbols } = scenery;
  const seen = Object.keys(PALETTES).map(() => {
    const name = cyclePalette();
    headless.advance(1);
    const { rock, sheen } = scenery.textures;
    expect(texelAt(rock, 550, 200)).toEqual([55, 11, 27]);
    return { name, sheen, edge: String(texelAt(rock, 277, 200)) };
  });
  expect(new Set(seen.map(({ edge }) => edge)).size).toBe(seen.length);
  expect(scenery.field).toBe(field);
  expect(scenery.symbols).toBe(symbols);

  const shimmering = seen.filter(({ sheen }) => sheen);
  expect(shimmering.map(({ name }) => name)).toEqual(['opal']);
  expect([400, 550].map((x) => texelAt(shimmering[0].sheen, x, 200)[0])).toEqual([255, 0]);
});

test('a new pattern or flow is stamped once, and takes nothing from the game’s random numbers', async () => {
  const [changed, untouched] = [await start(), await start()];
  const { headless, scenery } = changed;
  for (const cycle of [changed.cyclePattern, changed.cycleFlow]) {
    const { symbols: before, textures } = scenery;
    cycle();
    headless.advance(1);
    const after = scenery.symbols;
    headless.advance(5);
    expect([after === before, scenery.symbols === after]).toEqual([false, true]);
    expect(scenery.textures).toBe(textures);
  }
  expect(changed.engine.random.float()).toBe(untouched.engine.random.float());
});

test('there are 32 designs, all different, and none reaches more than 6 from its centre', async () => {
  const { DESIGNS } = await start();
  const pixels = Array.from({ length: 256 }, (_, i) => [(i % 16) - 7.5, (i >> 4) - 7.5]);
  const inked = Object.values(DESIGNS).map((marks) =>
    pixels.filter(([x, y]) => marks.some((mark) => mark(x, y))),
  );
  expect(new Set(inked.filter((ink) => ink.length > 0).map(String)).size).toBe(32);
  expect(Math.max(...inked.flat(2).map(Math.abs))).toBe(5.5);
});

test('every pattern keeps its symbols apart and off the floor', async () => {
  const { stamps, PATTERN_NAMES } = await start();
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  for (const pattern of PATTERN_NAMES) {
    const all = stamps(pattern, 'upright');
    expect(all.length).toBeGreaterThan(150);
    expect(all.filter((stamp) => apart(stamp, CENTRE) < 87)).toEqual([]);
    expect(all.some((a, i) => all.slice(i + 1).some((b) => apart(a, b) < 13))).toBe(false);
    expect(all.every(({ design }) => design >= 0 && design < 32)).toBe(true);
  }
  const used = PATTERN_NAMES.flatMap((pattern) => stamps(pattern, 'upright'));
  expect(new Set(used.map(({ design }) => design)).size).toBe(32);
});

test('flowing along the edge of a round room, the same symbols lie on circles round it', async () => {
  const { stamps } = await start();
  const along = stamps('current', 'along');
  const designs = (list) => list.map(({ design }) => design).join();
  expect(designs(along)).toBe(designs(stamps('current', 'upright')));
  const inner = along.filter(({ x, y }) => x > 10 && x < 590 && y > 10 && y < 390);
  for (const { x, y, rotation } of inner) {
    const outward = Math.atan2(y - CENTRE.y, x - CENTRE.x);
    expect(Math.sin(rotation - outward)).toBeCloseTo(1, 2);
  }
});

test('the collider is a looped chain, which dies with the map', async () => {
  const { map, collider } = await start();
  expect(collider.getShapes()[0].getGeometry()).toMatchObject({ kind: 'chain', loop: true });
  map.kill();
  expect(collider.dead).toBe(true);
});
