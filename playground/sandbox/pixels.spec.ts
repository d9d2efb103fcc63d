import { expect, test } from '@playwright/test';
import { BACKGROUND, draw, near, WHITE } from '../../site/testing/pixels';

for (const filter of ['rough', 'smooth']) {
  test(`alpha is right across layers, and additive adds across them, when ${filter}`, async ({
    page,
  }) => {
    const { at } = await draw(
      page,
      `a.rectangle(0, 0, 100, 100, rgba(231, 232, 233));
       b.setBlendMode('alpha');
       b.rectangle(0, 0, 50, 50, rgba(85, 172, 238, 32));
       b.circle(75, 75, 20, rgba(85, 172, 238, 32));
       a.rectangle(200, 0, 50, 50, rgba(100, 50, 0));
       b.setBlendMode('additive');
       b.rectangle(200, 0, 50, 50, rgba(200, 100, 50, 128));`,
      `an.configure({ filter: '${filter}' });`,
    );
    expect([at(25, 25), at(75, 75)]).toEqual([near([213, 225, 234]), near([213, 225, 234])]);
    expect(at(225, 25)).toEqual(near([200, 100, 25]));
  });
}

test('each shape covers the area that it should', async ({ page }) => {
  const shapes = [
    ['a.rectangle(10.5, 10.5, 30, 20, #)', 600, 0],
    ['a.rectangleLine(50.5, 10.5, 30, 20, #)', 96, 0],
    ['a.roundedRectangle(90, 10, 40, 30, 10, #)', 1200 - 86, 8],
    ['a.circle(170, 30, 20, #)', 1257, 12],
    ['a.circleLine(220, 30, 20, #, { lineWidth: 4 })', 452, 12],
    ['a.capsule(20, 80, 50, 120, 10, #)', 1314, 12],
    ['a.line(80, 80, 120, 80, 3, #)', 120, 0],
    ['a.triangle(140, 70, 180, 70, 140, 111, #)', 820, 10],
    ['a.polygon([200, 70, 240, 70, 240, 90, 220, 90, 220, 110, 200, 110], #)', 1200, 0],
    ['a.polygonLine([260, 70, 300, 70, 300, 110, 260, 110], #, { lineWidth: 2 })', 320, 0],
    ['a.polyline([320, 70, 360, 70, 360, 110], 4, #)', 320, 0],
    ['a.roundedRectangleLine(260, 10, 40, 30, 10, #, { lineWidth: 2 })', 233, 10],
    ['a.capsuleLine(330, 30, 370, 30, 10, #, { lineWidth: 2 })', 273, 10],
    ['a.triangleLine(390, 70, 430, 70, 390, 100, #, { lineWidth: 2 })', 240, 12],
    ['a.arc(100, 200, 30, 0, Math.PI * 1.5, #)', 2121, 15],
    ['a.arc(170, 200, 20, 1, 99, #)', 1257, 12],
    ['a.arcLine(240, 200, 30, 0, -Math.PI, #, { lineWidth: 4 })', 352, 12],
    [
      'a.mesh(new Mesh([0, 0, 40, 0, 40, 40, 0, 40], { holes: [[10, 10, 30, 10, 30, 30, 10, 30]] }), 300, 180, { tint: # })',
      1200,
      0,
    ],
    ["a.glyph('H', 400, 200, #, { scale: 3, rotation: Math.PI / 2 })", 9 * 12, 0],
    ["a.text('HÉ', 10.5, 150.5, #, { scale: 2 })", 4 * (12 + 15), 0],
  ];
  const drawing = shapes.map(([call], index) => call.replace('#', `rgba(${index}, 255, 0)`));
  const { find } = await draw(page, drawing.join(';'));
  shapes.forEach(([call, area, slack], index) => {
    expect(Math.abs(find([index, 255, 0]).length - area), call).toBeLessThanOrEqual(slack);
  });
});

test('transforms nest, turn clockwise and are undone by pop', async ({ page }) => {
  const { find } = await draw(
    page,
    `a.push(100, 50, Math.PI / 2); a.push(10, 0, 0, 2, 1); a.rectangle(0, 0, 1, 1, white); a.pop(); a.pop();
     a.rectangle(5, 6, 1, 1, white);`,
  );
  expect(find(WHITE)).toEqual([
    [5, 6],
    [99, 60],
    [99, 61],
  ]);
});

test('an exported draw() decides which layers show, in what order and where', async ({ page }) => {
  const { at } = await draw(
    page,
    `a.rectangle(0, 0, 20, 20, white); b.rectangle(0, 0, 20, 20, colors.black); an.layer('c').circle(99, 99, 9, white);`,
    'export function draw() { a.render(); b.render(); b.draw(10, 10); a.draw(); }',
  );
  expect([at(15, 15), at(25, 25), at(99, 99)]).toEqual([WHITE, [0, 0, 0], BACKGROUND]);
});

test('more shapes than one batch holds are all drawn', async ({ page }) => {
  const { find } = await draw(
    page,
    'for (let i = 0; i < 40000; i++) b.rectangle(i % 400, Math.floor(i / 400), 1, 1, white);',
  );
  expect(find(WHITE)).toHaveLength(40000);
});

test('smooth softens the edges of circles and polygons', async ({ page }) => {
  const { at } = await draw(
    page,
    'a.circle(50.5, 50.5, 20, white); a.triangle(100, 0, 140, 0, 100, 40, white);',
    "an.configure({ filter: 'smooth' });",
  );
  for (const [red] of [at(70, 50), at(120, 19)]) expect(Math.abs(red - 136)).toBeLessThan(70);
});

test('gradients and mesh colours blend evenly, and fade without going dark', async ({ page }) => {
  const { at } = await draw(
    page,
    `const red = rgba(200, 0, 0), blue = rgba(0, 0, 200);
     a.rectangleGradientH(0.5, 0, 100, 10, red, blue);
     a.rectangleGradientV(0, 20.5, 10, 100, red, blue);
     a.rectangle(200, 0, 100, 100, white);
     b.circleGradient(250.5, 50.5, 40, rgba(255, 0, 0), rgba(0, 0, 0, 0));
     a.mesh(new Mesh([0.5, 200, 100.5, 200, 100.5, 210, 0.5, 210], { colors: [red, blue, blue, red] }));`,
  );
  expect([at(25, 5), at(5, 45), at(25, 205)]).toEqual(Array(3).fill(near([150, 0, 50])));
  expect(at(270, 50)).toEqual(near([255, 127, 127]));
});

for (const filter of ['rough', 'smooth']) {
  test(`a stencil keeps drawing inside or outside its mask, when ${filter}`, async ({ page }) => {
    const { find, at } = await draw(
      page,
      `b.stencilMask(); b.rectangle(300, 0, 50, 50, white);
       b.stencilMask(); b.circle(50, 50, 20, white); b.rectangle(100, 0, 10, 10, white);
       b.stencilTest(); b.rectangle(0, 0, 400, 100, rgba(0, 255, 0));
       b.stencilTestInverse(); b.rectangle(0, 0, 200, 100, rgba(0, 0, 255));
       b.stencilOff(); b.rectangle(45, 45, 10, 10, white);
       b.stencilTest();
       an.layer('c').rectangle(0, 200, 10, 10, white);`,
      `an.configure({ filter: '${filter}' });`,
    );
    expect(Math.abs(find([0, 255, 0]).length - 1257)).toBeLessThan(12);
    expect(find([0, 255, 0]).length + find([0, 0, 255]).length).toBe(200 * 100 - 100);
    expect([find(WHITE).length, at(320, 20)]).toEqual([200, BACKGROUND]);
  });
}
