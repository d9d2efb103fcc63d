import { beforeAll, expect, test } from 'vitest';
import { geometry } from '../../../engine/math/api';
import { HeadlessRun } from '../../../playground/headless/headless-run';
import { readProject } from '../../../playground/headless/read-project';

/** In place of the game's own: a corridor and its triangles for one more seed in each tick. */
const MAIN = `
  import { generateCorridor } from './corridor';
  import { cutTriangles } from './walls/scenery';
  const { props } = an.add(new GameObject({ name: 'made', maps: [] }));
  const bounds = { x: -48, y: -48, width: 1056, height: 366 };
  export function update() {
    const corridor = generateCorridor(new Random(an.tick));
    props.maps.push({ ...corridor, ...cutTriangles(corridor.outline, bounds), bounds });
  }`;

let maps;
beforeAll(async () => {
  const { project } = readProject('content/games/orblike');
  const headless = await HeadlessRun.start({
    ...project,
    files: { ...project.files, 'main.ts': MAIN },
  });
  headless.advance(500);
  maps = [...headless.run.simulation.engine.child('made').props.maps];
  expect(new Set(maps.map(({ spawn }) => spawn.y)).size).toBe(500);
});

const seedsWhere = (isWrong) => maps.flatMap((map, index) => (isWrong(map) ? [index + 1] : []));
const steps = (from, to, step) =>
  Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);
const areaOf = (triangles) => triangles.reduce((sum, each) => sum + geometry.area(each), 0);

/** The heights at which a vertical line meets the outline. */
function wallsAt(outline, x) {
  return outline
    .map((point, i) => [point, outline[(i + 1) % outline.length]])
    .filter(([a, b]) => a.x <= x !== b.x <= x)
    .map(([a, b]) => a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x))
    .sort((a, b) => a - b);
}

test('for 500 seeds the outline is simple and clockwise, and leaves the map by no more than 20', () => {
  const strays = ({ x, y }) => x < -20 || x > 980 || y < -20 || y > 290;
  expect(seedsWhere(({ outline }) => !geometry.isSimple(outline))).toEqual([]);
  expect(seedsWhere(({ outline }) => !geometry.isClockwise(outline))).toEqual([]);
  expect(seedsWhere(({ outline }) => outline.some(strays))).toEqual([]);
});

test('for 500 seeds the gap is 40 at x 240, where the corridor says that its pinch is', () => {
  for (const { outline, pinch } of maps) {
    const [top, bottom] = wallsAt(outline, 240);
    expect(bottom - top).toBeCloseTo(40, 9);
    expect(pinch.gap).toBeCloseTo(40, 9);
    expect(pinch.x).toBe(240);
    expect(pinch.y).toBeCloseTo((top + bottom) / 2, 9);
  }
});

test('for 500 seeds the walls are at least 38 apart across the pinch, in any direction', () => {
  const narrowest = (wall, other) => {
    const near = wall.filter(({ x }) => x > 150 && x < 410);
    const rock = [
      ...other,
      ...[860, 100].map((x) => ({ x, y: other[0].y > wall[0].y ? 500 : -200 })),
    ];
    return Math.min(...near.map((corner) => geometry.signedDistance(rock, corner)));
  };
  const isTight = ({ upper, lower }) =>
    Math.min(narrowest(upper, lower), narrowest(lower, upper)) < 38;
  expect(seedsWhere(isTight)).toEqual([]);
});

test('for 500 seeds the triangles of floor and rock add up to the bounds, and the floor is the outline', () => {
  for (const { outline, floor, rock, bounds } of maps) {
    expect(areaOf(floor)).toBeCloseTo(geometry.area(outline), 5);
    expect(areaOf(floor) + areaOf(rock)).toBeCloseTo(bounds.width * bounds.height, 5);
  }
});

test('for 500 seeds a 10×10 player can go from spawn to exit without touching a wall', () => {
  // Its corners are 7.1 from its middle, and no point of the way is more than 4.5 from a sample.
  const isClear = (outline, point) => geometry.signedDistance(outline, point) < -(7.1 + 4.5);
  for (const { outline, spawn, exit, centre } of maps) {
    const way = steps(80, 880, 8).map((x) => ({ x, y: centre(x) }));
    expect([way[0], way.at(-1)]).toEqual([{ ...spawn }, { ...exit }]);
    expect(way.filter((point) => !isClear(outline, point))).toEqual([]);
  }
});
