import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { play } from '../../site/testing/browser';
import { BACKGROUND, draw, near, pngOf, WHITE } from '../../site/testing/pixels';

const RED = [255, 0, 0];
const GREEN = [0, 255, 0];
const fontFile = (path) => new Uint8Array(readFileSync(`node_modules/${path}`));

test('an image is centred, the right way up, and takes a tint and a flash', async ({ page }) => {
  const corner = pngOf(5, 3, (x, y) =>
    x + y === 0 ? [...RED, 255] : [0, 200, 100, x < 4 ? 255 : 0],
  );
  const { at, find } = await draw(
    page,
    `const image = an.image('art/corner.png');
     a.image(image, 10, 10);
     a.image(image, 30.5, 10.5, { scaleX: -1 });
     a.image(image, 50.5, 10.5, { rotation: Math.PI / 2 });
     a.image(image, 100, 10, { tint: rgba(0, 128, 255) });
     a.image(image, 120, 10, { flash: true });
     a.image(image, 140, 10, { flash: rgba(200, 0, 0, 128) });`,
    '',
    { 'art/corner.png': corner },
  );
  expect(find(RED)).toEqual([
    [51, 8],
    [8, 9],
    [32, 9],
  ]);
  expect(find([0, 200, 100])).toHaveLength(3 * 11);
  expect([at(100, 10), at(140, 10)]).toEqual([near([0, 100, 100]), near([100, 100, 50])]);
  expect(find(WHITE)).toHaveLength(12);
});

test('a smooth sprite has no dark fringe, from a file, from pixels or as an emoji', async ({
  page,
}) => {
  // Clear pixels are black, as most tools save them.
  const dot = pngOf(8, 8, (x, y) =>
    Math.hypot(x - 3.5, y - 3.5) < 3 ? [...WHITE, 255] : [0, 0, 0, 0],
  );
  const { at, find } = await draw(
    page,
    `a.rectangle(0, 0, 300, 100, white);
     b.image(file, 50.3, 50.3, { scale: 7, rotation: 0.4 });
     b.image(raw, 150.3, 50.3, { scale: 7, rotation: 0.4 });
     b.image(file, 250.3, 50.3, { scale: 0.6 });
     a.rectangle(0, 100, 100, 100, rgba(255, 0, 0));
     b.image(emoji('fire', 20), 50.3, 150.3, { scale: 4, rotation: 0.4 });
     b.image(file, 400, 50, { scale: 7 });`,
    `const file = an.image('dot.png', { filter: 'smooth' });
     const raw = an.imageFromPixels(4, 4, (x, y) => (x % 3 && y % 3 ? white : rgba(0, 0, 0, 0)), { filter: 'smooth' });`,
    { 'dot.png': dot },
  );
  const darkest = (left, top, width) =>
    Math.min(
      ...Array.from(
        { length: width * 100 },
        (_, i) => at(left + (i % width), top + Math.floor(i / width))[0],
      ),
    );
  expect(darkest(0, 0, 300)).toBeGreaterThanOrEqual(254);
  expect(darkest(0, 100, 100)).toBeGreaterThanOrEqual(253);
  expect([at(400, 50), find(RED).length < 8000]).toEqual([WHITE, true]);
});

test("a sheet's frames keep to themselves, even when smooth and enlarged", async ({ page }) => {
  const sheet = pngOf(8, 8, (x, y) => [...(x >= 4 && y >= 4 ? GREEN : RED), 255]);
  const { find } = await draw(
    page,
    `a.spritesheet(sheet, 3, 50, 50, { scale: 10 }); a.animation(animation, 150, 50, { scale: 5 });`,
    `const sheet = an.spritesheet(an.image('sheet.png', { filter: 'smooth' }), 4, 4);
     const animation = an.add(new Animation(sheet, { frames: [1] }));`,
    { 'sheet.png': sheet },
  );
  expect([find(GREEN).length, find(RED).length]).toEqual([1600, 400]);
});

test('a mesh repeats its texture, and pixels that are replaced show from then on', async ({
  page,
}) => {
  const { at } = await draw(
    page,
    `stripes.setPixels([255, 0, 0, 255, 0, 255, 0, 255]); a.mesh(mesh);
     stripes.setPixels(() => white); a.mesh(mesh, 0, 20);`,
    `const stripes = an.imageFromPixels(2, 1, new Uint8Array(8), { repeat: true });
     const mesh = new Mesh([0, 0, 40, 0, 40, 10, 0, 10], { texture: stripes, uvs: [0, 0, 2, 0, 2, 1, 0, 1] });`,
  );
  expect([5, 15, 25, 35].map((x) => at(x, 5))).toEqual([RED, GREEN, RED, GREEN]);
  expect(at(5, 25)).toEqual(WHITE);
});

test('a font file draws the very pixels of the font baked from it, and within its measure', async ({
  page,
}) => {
  const { find, at } = await draw(
    page,
    `a.text('Héllo, wørld', 10, 10, rgba(255, 0, 0));
     a.text('Héllo, wørld', 10, 110, rgba(0, 255, 0), { font: tiny });
     a.text('Привет', 300, 50, white, { font: big, align: 'right' });
     a.rectangle(300 - big.textWidth('Привет'), 200, 1, 1, rgba(0, 0, 255));`,
    `const tiny = an.font('tiny.woff', 8), big = an.font('big.woff', 40, { filter: 'smooth' });`,
    {
      'tiny.woff': fontFile('@fontsource/tiny5/files/tiny5-latin-400-normal.woff'),
      'big.woff': fontFile('@fontsource/tiny5/files/tiny5-cyrillic-400-normal.woff'),
    },
  );
  expect(find(RED).length).toBeGreaterThan(50);
  expect(find(GREEN)).toEqual(find(RED).map(([x, y]) => [x, y + 100]));
  const across = find(WHITE).map(([x]) => x);
  expect([Math.min(...across), Math.max(...across)]).toEqual([find([0, 0, 255])[0][0], 294]);
  expect(at(300, 70)).toEqual(BACKGROUND);
});

test('an image that is cut short is named', async ({ page }) => {
  const assets = { 'hero.png': pngOf(9, 9, () => [1, 2, 3, 4]).slice(0, 40) };
  const player = await play(page, "\nan.image('hero' + '.png');", { assets });
  await expect(player.getByRole('alert')).toContainText("The image 'hero.png' is damaged");
  await expect(player.getByRole('alert').getByRole('button')).toHaveText('main.ts:2');
});

test('a plain mesh flashes, and a smooth frame keeps to itself when small', async ({ page }) => {
  const sheet = pngOf(200, 50, (x) => [...(x >= 50 && x < 100 ? GREEN : RED), 255]);
  const { find } = await draw(
    page,
    `a.mesh(new Mesh({ x: 0, y: 0, width: 4, height: 4 }), 0, 0, { tint: colors.blue, flash: true });
     a.spritesheet(an.spritesheet('sheet.png', 50, 50, { filter: 'smooth' }), 1, 50, 50, { scale: 0.2 });`,
    '',
    { 'sheet.png': sheet },
  );
  expect([find(WHITE).length, find(GREEN).length]).toEqual([16, 100]);
});
