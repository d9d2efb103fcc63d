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
