import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  an,
  color,
  colors,
  darken,
  hsl,
  invert,
  mix,
  pixelFont,
  rgba,
  toHsl,
  withAlpha,
} from '../api';
import { fitScreen } from '../host/fit';
import { newGame } from '../testing/game';

test('colours are packed as 0xRRGGBBAA', () => {
  expect([color('#52b3cb'), color('#F008'), rgba(300, -1, 1.6)]).toEqual([
    colors.blue,
    0xff000088,
    0xff0002ff,
  ]);
  expect(mix(rgba(0, 0, 0, 0), colors.white, 0.2)).toBe(0x33333333);
  expect([darken(rgba(200, 100, 50, 9), 0.5), invert(0x102030_40)]).toEqual([
    0x64321909, 0xefdfcf40,
  ]);
  expect([withAlpha(colors.white, 32), hsl(-240, 1, 0.5)]).toEqual([0xffffff20, 0x00ff00ff]);
  expect(() => color('blue')).toThrow('hex colour');
});

test('every colour survives a trip through HSL', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 0xffffffff }), (packed) => {
      const { h, s, l, a } = toHsl(packed);
      expect(hsl(h, s, l, a)).toBe(packed);
    }),
  );
});

test('a wrong drawing call says which argument is wrong', () => {
  newGame();
  const layer = an.layer('game');
  expect(() => layer.circle(0, NaN, 1, colors.red)).toThrow('circle: y must be a finite number');
  expect(() => layer.rectangle(0, 0, 1, 1, 'red')).toThrow("but is 'red'");
  expect(() => layer.polygon([{ x: 0, y: 0 }, { x: 1 }, { x: 1, y: 1 }], colors.red)).toThrow(
    'y of point 1',
  );
  expect(() => layer.pop()).toThrow("layer 'game' has no push");
  expect(() => layer.render()).toThrow('exported draw()');
  expect(() => an.configure({ width: 0 })).toThrow('width must be a whole number from 1');
});

test('text is measured by its longest line, however its accents are spelt', () => {
  expect(pixelFont.textWidth('AA\nA')).toBe(9);
  expect(pixelFont.textWidth('e\u0301')).toBe(pixelFont.textWidth('é'));
});

test.each([
  [1000, 1, 2, 960],
  [960, 1.5, 3, 960],
  [390, 3, 2, 320],
  [390, 2, 1.625, 390],
  [360, 1, 0.75, 360],
])('a box %i wide at ratio %d scales the screen by %d', (width, ratio, scale, shown) => {
  const placed = fitScreen({ width: 480, height: 270 }, { width, height: 900 }, ratio);
  expect(placed).toMatchObject({ scale, width: shown });
});

test('an image has one hash, however its options are spelt', () => {
  const hashOf = (options) => {
    const { simulation, run } = newGame(() => {
      const [game, image] = [an.layer('game'), an.imageFromPixels(3, 2, () => colors.red)];
      return { update: () => game.image(image, 1, 2, options) };
    });
    run(2);
    return simulation.hash();
  };
  const whole = hashOf({ rotation: 1, flash: rgba(0, 0, 0, 0) });
  expect([hashOf({ rotation: 1 }), hashOf({ rotation: 1, scale: 1 })]).toEqual([whole, whole]);
  const fromGetter = Object.defineProperty({ rotation: 1 }, 'scale', { get: () => 2 });
  expect(hashOf(fromGetter)).toBe(hashOf({ rotation: 1, scale: 2 }));
  expect(hashOf(fromGetter)).not.toBe(whole);
});

test('a frame that is handed back lends its memory, unless a layer is persistent', () => {
  for (const persistent of [false, true]) {
    const { simulation } = newGame(() => {
      const game = an.layer('game', { persistent });
      return { update: () => game.circle(an.tick, 0, 1, colors.red) };
    });
    const [first] = simulation.advance(2);
    an.graphics.recycle(first);
    const [second, third] = [...simulation.advance(2), ...simulation.advance(2)];
    const [old, next, last] = [first, second, third].map(({ layers }) => layers[0].values);
    expect([next.buffer === old.buffer, last.buffer === old.buffer]).toEqual([!persistent, false]);
    expect([next.at(-4), last.at(-4)]).toEqual([4, 6]);
  }
});
