import { expect, test as base } from '@playwright/test';
import { createProject } from '../../playground/project/project';
import { root } from '../testing/cli';
import { figuresOf } from '../testing/runnables';
import { openStudio } from '../testing/studio/studio';

const figures = figuresOf('logs/anchor-phase-10-part-8.md');
const figure = (caption, tuning = {}) => ({
  ...figures.find((each) => each.caption.includes(caption)),
  tuning,
});

/** How far the right-hand pane of a figure is from the left-hand one. */
const ACROSS = 236;
const BLUE = [85, 172, 238];
const GROUND = [231, 232, 233];

const test = base.extend({
  /** Draws a project at a tick, and gives a way to read a pixel's red, green and blue. */
  async picture({ page }, use) {
    const studio = await openStudio(page, root);
    await use(async (project, tick = 2) => {
      const { width, data } = await studio.shoot(project, [tick], { pixels: true });
      return (x, y) => [0, 1, 2].map((channel) => data[(y * width + x) * 4 + channel]);
    });
    studio.close();
  },
});

/** The pixels of a rectangle, as one text. */
function region(at, left, top, width, height) {
  const pixel = (_, i) => at(left + (i % width), top + Math.floor(i / width));
  return Array.from({ length: width * height }, pixel).join(' ');
}

test('the squared alpha really blends to 238, 250, 255, and the cure to 213, 225, 234', async ({
  picture,
}) => {
  const at = await picture(figure('The same blue'));
  expect(at(194, 170)).toEqual([238, 250, 255]);
  expect(at(194 + ACROSS, 170)).toEqual([213, 225, 234]);
});

test('the eyedropper writes out the pixel in its ring', async ({ picture }) => {
  const at = await picture(figure('The same blue', { alpha: 200 }));
  const readings = [0, ACROSS].map((shift) =>
    at(194 + shift, 170)
      .map((value) => String(value).padStart(3, '0'))
      .join(' '),
  );
  const code = `an.action(() => ${JSON.stringify(readings)}.forEach((text, side) =>
    [...text].forEach((digit, i) => an.layer('a').text(
      digit, 36 + side * ${ACROSS} + i * 16, 214, colors.white, { scale: 4 }))));`;
  const typed = await picture(createProject({ files: { 'main.ts': code } }));
  for (const left of [36, 36 + ACROSS])
    expect(region(at, left, 214, 176, 36) === region(typed, left, 214, 176, 36)).toBe(true);
});

test('the three ramps are blended in the shares that are charted over them', async ({
  picture,
}) => {
  const at = await picture(figure('The shares'));
  const a = 160 / 255;
  const shares = [
    [a ** 3, 1 - a ** 2],
    [a, 1 - a ** 2],
    [a, 1 - a],
  ];
  shares.forEach(([blue, ground], slot) =>
    at(18 + slot * 158 + 80, 200).forEach((value, i) => {
      const expected = Math.min(BLUE[i] * blue + GROUND[i] * ground, 255);
      expect(Math.abs(value - expected)).toBeLessThan(1.5);
    }),
  );
});

test('a late outline parts from what moves, and from nothing that is still', async ({
  picture,
}) => {
  const panesMatch = async (speed) => {
    const at = await picture(figure('two different orders', { speed }), 60);
    return region(at, 12, 36, 220, 220) === region(at, 12 + ACROSS, 36, 220, 220);
  };
  expect([await panesMatch(600), await panesMatch(0)]).toEqual([false, true]);
});

test('the faintest zone is black on the game layer, and pale on the ui layer', async ({
  picture,
}) => {
  const at = await picture(figure('solid black copy', { alpha: 10 }));
  const corner = [205, 101];
  expect(Math.max(...at(...corner))).toBeLessThan(11);
  expect(Math.min(...at(corner[0] + ACROSS, corner[1]))).toBeGreaterThan(222);
});
