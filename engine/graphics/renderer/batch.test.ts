import fc from 'fast-check';
import { expect, test } from 'vitest';
import { an, colors } from '../../api';
import { newGame } from '../../testing/game';
import { idleCanvas } from '../testing/idle-canvas';
import { Renderer } from './renderer';
import { turn, turnTo } from './turn';

/** The quads of each call that draws on the layer. `setUp` returns what draws in each tick. */
async function drawsOf(setUp, ticks = 2) {
  const { simulation } = newGame(() => ({ update: setUp(an.layer('game')) }));
  const { canvas, draws } = idleCanvas();
  await new Renderer(canvas).draw(simulation.advance(ticks));
  // The last puts the layer on the screen.
  expect(draws.pop()).toBe(1);
  return draws;
}

const images = (count) =>
  Array.from({ length: count }, () => an.imageFromPixels(4, 4, () => colors.red));
const times = (count, draw) => Array.from({ length: count }, (_, i) => draw(i));

test('shapes, sprites and text take one draw call, in any order and either blend mode', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.nat(21), { minLength: 1, maxLength: 900, size: 'max' }),
      async (order) => {
        const draws = await drawsOf((game) => {
          const pictures = images(15);
          const sheet = an.spritesheet(pictures[0], 2, 2);
          const kinds = [
            ...pictures.map((picture) => () => game.image(picture, 5, 5)),
            () => game.circle(5, 5, 3, colors.blue),
            () => game.circleLine(5, 5, 3, colors.blue),
            () => game.rectangle(5, 5, 3, 3, colors.blue),
            () => game.triangle(0, 0, 5, 0, 0, 5, colors.blue),
            () => game.text('A', 5, 5, colors.fg),
            () => game.spritesheet(sheet, 1, 5, 5),
            () => game.image(pictures[1], 5, 5, { flash: true }),
          ];
          return () =>
            order.forEach((kind, i) => {
              game.setBlendMode(i % 3 ? 'alpha' : 'additive');
              kinds[kind]();
            });
        });
        expect(draws).toEqual([order.length]);
      },
    ),
    { numRuns: 15 },
  ));

const drawsOfAll = (make) =>
  drawsOf((game) => {
    const pictures = make();
    return () => pictures.forEach((picture) => game.image(picture, 5, 5));
  });

test('any number of small images share a call, and a seventeenth large one starts another', async () => {
  const squares = (count, size) =>
    times(count, (i) =>
      an.imageFromPixels(size, size, new Uint8Array(size * size * 4), {
        filter: i % 2 ? 'smooth' : 'rough',
      }),
    );
  expect(await drawsOfAll(() => squares(500, 16))).toEqual([500]);
  expect(await drawsOfAll(() => squares(40, 257))).toEqual([16, 16, 8]);
  // Each atlas takes seven rows of seven.
  expect(await drawsOfAll(() => squares(98 + 15, 256))).toEqual([98 + 14, 1]);
});

test('shrunken images stay in the atlas, unless they need mipmaps of their own', async () => {
  const drawsAt = (scale, filter) =>
    drawsOf((game) => {
      const pictures = times(40, () => an.imageFromPixels(4, 4, () => colors.red, { filter }));
      return () => pictures.forEach((picture) => game.image(picture, 5, 5, { scale }));
    });
  expect(await drawsAt(-0.5, 'smooth')).toEqual([40]);
  expect(await drawsAt(0.4, 'rough')).toEqual([40]);
  expect(await drawsAt(0.4, 'smooth')).toEqual([16, 16, 8]);
});

test('a crowd gets a call of its own, and one that overfills the batch loses no quad', async () => {
  const draws = await drawsOf((game) => {
    const [picture] = images(1);
    return () => {
      game.text('Hi', 5, 5, colors.fg);
      times(999, () => game.circle(5, 5, 3, colors.blue));
      times(20_000, () => game.image(picture, 5, 5));
      game.rectangle(5, 5, 3, 3, colors.blue);
    };
  });
  expect(draws).toEqual([1001, 15_382, 4618, 1]);
});

test('ticks that are not shown make no quads', async () => {
  const draws = await drawsOf((game) => () => game.circle(5, 5, 3, colors.blue), 10);
  expect(draws).toEqual([1]);
});

test('a turn is as `Math` has it, and stays on the circle however great the angle', () => {
  const turnOf = (angle) => (turnTo(Float64Array.of(angle), 0), { ...turn });
  fc.assert(
    fc.property(fc.double({ min: -1e4, max: 1e4, noNaN: true }), fc.nat(1e6), (large, small) => {
      for (const angle of [large, small / 1e5]) {
        expect(Math.abs(turnOf(angle).cos - Math.cos(angle))).toBeLessThan(1e-9);
        expect(Math.abs(turnOf(angle).sin - Math.sin(angle))).toBeLessThan(1e-9);
      }
    }),
  );
  for (const angle of [1e10, -1e15, 2 ** 47 + 0.5, 1e300])
    expect(Math.hypot(turnOf(angle).cos, turnOf(angle).sin)).toBeCloseTo(1, 6);
});
