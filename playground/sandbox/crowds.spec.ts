import { expect, test } from '@playwright/test';
import { BACKGROUND, draw } from '../../site/testing/pixels';

test('each kind of thing looks the same in a crowd as among others, with any number of textures', async ({
  page,
}) => {
  const { at, find } = await draw(
    page,
    `for (const [row, layer] of [a, b, soft].entries()) {
       layer.setBlendMode(layer === b ? 'additive' : 'alpha');
       layer.rectangle(0, 60 * row + 20, 480, 8, colors.grey);
       for (const shift of [0, 240]) {
         kinds.forEach((kind, column) => {
           layer.push(shift + 14 + 26 * column, 60 * row + 24);
           kind(layer);
           // The rest of its crowd is out of sight.
           layer.push(0, -999);
           for (let more = shift ? 0 : 1000; more > 0; more--) kind(layer);
           layer.pop();
           layer.pop();
         });
       }
     }
     swatches.forEach((swatch, i) => a.image(swatch, 4 + 4 * i, 220));`,
    `const soft = an.layer('soft', { filter: 'smooth' }), tint = rgba(255, 128, 64, 200);
     const image = an.imageFromPixels(8, 8, (x, y) => rgba(30 * x, 30 * y, 200, x + y ? 255 : 0));
     const sheet = an.spritesheet(image, 4, 4), mesh = new Mesh([-8, -8, 8, -6, 0, 8]);
     const swatches = Array.from({ length: 40 }, (_, i) => an.imageFromPixels(2, 2, () => white));
     // Pixels that have been replaced stay out of the atlas, and so take slots.
     swatches.forEach((swatch, i) => swatch.setPixels(() => rgba(1, 2, i)));
     const kinds = [
       (on) => on.rectangleGradientH(-8, -8, 16, 16, tint, colors.blue),
       (on) => on.circle(0, 0, 9, tint),
       (on) => on.circleLine(0, 0, 9, tint, { lineWidth: 2 }),
       (on) => on.mesh(mesh, 0, 0, { tint, flash: rgba(0, 0, 255, 99) }),
       (on) => on.text('Ag', -8, -8, tint, { scale: 2 }),
       (on) => on.image(image, 0, 0, { rotation: Math.PI / 2 }),
       (on) => on.image(image, 0, 0, { scale: 2, flash: rgba(0, 0, 255, 99) }),
       (on) => on.image(image, 0, 0, { scaleX: -2, tint }),
       (on) => on.spritesheet(sheet, 3, 0, 0, { scale: 4 }),
     ];`,
  );
  for (let cell = 0; cell < 27; cell++) {
    const [crowd, mixed] = [0, 240].map((shift) =>
      Array.from({ length: 24 * 24 }, (_, i) =>
        at(
          shift + 2 + 26 * (cell % 9) + (i % 24),
          12 + 60 * Math.floor(cell / 9) + Math.floor(i / 24),
        ),
      ),
    );
    const worst = Math.max(
      ...crowd.flat().map((value, i) => Math.abs(value - mixed[(i / 3) | 0][i % 3])),
    );
    expect(worst, `cell ${cell}`).toBeLessThanOrEqual(1);
    expect(crowd[0]).toEqual(BACKGROUND);
    expect(new Set(crowd.map(String)).size, `colours in cell ${cell}`).toBeGreaterThan(2);
  }
  for (let i = 0; i < 40; i++) expect(find([1, 2, i])[0]).toEqual([3 + 4 * i, 219]);
});

test('images look the same from an atlas as from their own textures', async ({ page }) => {
  const { at } = await draw(
    page,
    `for (const [layer, left] of [[a, 0], [b, 240]]) {
       layer.push(left + 20, 20);
       for (const [row, filter] of ['rough', 'smooth'].entries()) {
         const { image, sheet } = pictures[filter], y = 40 * row;
         layer.image(image, 0, y);
         layer.image(image, 40, y, { scale: 2, scaleX: -1, flash: rgba(0, 0, 255, 99) });
         layer.image(image, 80, y, { scale: row ? 0.5 : 2, tint: colors.yellow });
         layer.spritesheet(sheet, 3, 120, y, { scale: 4 });
         layer.setShader(byPlace);
         layer.image(image, 160, y);
         layer.setShader();
       }
       layer.image(emoji('fire', 20), 0, 80);
       layer.image(emoji('fire', 20), 40, 80, { scale: 0.4 });
       for (const [i, scale] of [1, 4 / 30, 1 / 12].entries()) layer.image(soft, 80 + 30 * i, 80, { scale });
       for (const [i, scale] of [1, 1 / 12].entries()) layer.image(emoji('robot', 48), 160 + 40 * i, 80, { scale });
       hard.forEach((image, i) => layer.image(image, 27 * i, 125, { scale: 1.5 }));
       layer.pop();
     }
     // New ones in each tick, so that the atlas fills and starts again.
     for (let i = 0; i < 14; i++) b.image(an.imageFromPixels(256, 256, filler), 0, -999);`,
    `const filler = new Uint8Array(256 * 256 * 4).fill(255), pictures = {};
     const checks = (size, side, filter) =>
       an.imageFromPixels(size, size, (x, y) => ((x / side) ^ (y / side)) & 1 ? white : colors.red, { filter });
     const soft = checks(30, 5, 'smooth'), hard = Array.from({ length: 8 }, () => checks(16, 1, 'rough'));
     for (const filter of ['rough', 'smooth']) {
       const image = an.imageFromPixels(16, 12, (x, y) => rgba(16 * x, 20 * y, 200), { filter });
       pictures[filter] = { image, sheet: an.spritesheet(image, 8, 6) };
     }
     const byPlace = an.shader('in vec2 v_uv; out vec4 color; void main() { color = vec4(v_uv, 0, 1); }');`,
    {},
    40,
  );
  let [worst, painted] = [0, 0];
  for (let i = 0; i < 240 * 160; i++) {
    const [own, shared] = [0, 240].map((left) => at(left + (i % 240), Math.floor(i / 240)));
    worst = Math.max(worst, ...own.map((value, channel) => Math.abs(value - shared[channel])));
    if (own[2] !== BACKGROUND[2]) painted++;
  }
  expect(worst).toBeLessThanOrEqual(2);
  expect(painted).toBeGreaterThan(3900);
});
