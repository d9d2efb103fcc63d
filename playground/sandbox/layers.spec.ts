import { expect, test } from '@playwright/test';
import {
  button,
  expectState,
  picture,
  play,
  replaceCode,
  runFor,
} from '../../site/testing/browser';
import { BACKGROUND, BLACK, draw, near, WHITE } from '../../site/testing/pixels';

test('an outline and a shadow are derived from one layer in any order of creation', async ({
  page,
}) => {
  const orders = ['gos', 'gso', 'ogs', 'osg', 'sgo', 'sog'];
  // Each square moves in every tick, so a layer that lagged a frame would not line up.
  const { at } = await draw(
    page,
    `orders.forEach((order, i) => an.layer(order + 'g').rectangle(20 + i * 60, 20 + (an.tick % 4) * 20, 10, 10, white));`,
    `const orders = ${JSON.stringify(orders)};
     for (const order of orders) for (const kind of order) an.layer(order + kind);
     export function draw() {
       a.rectangle(0, 0, 400, 200, rgba(200, 200, 0)); a.render(); a.draw();
       for (const order of orders) {
         const [game, outline, shadow] = [...'gos'].map((kind) => an.layer(order + kind));
         game.render();
         shadow.drawFrom(game, shaders.shadow());
         outline.drawFrom(game, shaders.outline({ width: 2 }));
         const up = -(an.tick % 4) * 20;
         shadow.draw(6, 6 + up); outline.draw(0, up); game.draw(0, up);
       }
     }`,
  );
  const ground = [200, 200, 0];
  orders.forEach((order, i) => {
    const row = [-3, -2, -1, 0, 9, 10, 11, 12, 15, 16].map((x) => at(20 + i * 60 + x, 28));
    const shade = near([100, 100, 0]);
    expect(row, order).toEqual([
      ground,
      BLACK,
      BLACK,
      WHITE,
      WHITE,
      BLACK,
      BLACK,
      shade,
      shade,
      ground,
    ]);
    expect(at(25 + i * 60, 65), order).toEqual(ground);
  });
});

test('drawFrom adds up in order, and applyShader runs each shader on the last result', async ({
  page,
}) => {
  const { at } = await draw(
    page,
    `b.rectangle(2, 2, 18, 18, rgba(200, 100, 40)); c.rectangle(10, 2, 20, 20, rgba(0, 0, 200));`,
    `const c = an.layer('c'), sum = an.layer('sum');
     const shift = an.shader(\`#version 330 core
       in vec2 v_uv; out vec4 fragColor; uniform sampler2D u_texture; uniform vec2 by;
       void main() { fragColor = texture(u_texture, v_uv - by / u_resolution); }\`);
     const invert = an.shader('out vec4 o; void main() { o = vec4(1.0 - v_color.rgb, v_color.a); }');
     export function draw() {
       for (const layer of [a, b, c]) layer.render();
       sum.drawFrom(b); sum.drawFrom(c, shaders.tint(withAlpha(white, 128)));
       sum.applyShader(shift.set({ by: [100, 0] })); sum.applyShader(shift.set({ by: { x: 0, y: 50 } }));
       b.applyShader(shaders.brightness(0.5)); b.applyShader(invert);
       a.draw(); sum.draw(); b.draw();
     }`,
  );
  expect([at(105, 55), at(115, 55)]).toEqual([[200, 100, 40], near([100, 50, 120])]);
  expect([at(5, 5), at(25, 5), at(105, 5)]).toEqual([
    near([155, 205, 235]),
    BACKGROUND,
    BACKGROUND,
  ]);
});

test('a draw shader colours shapes and text by place, with every kind of uniform', async ({
  page,
}) => {
  const { at, find } = await draw(
    page,
    `b.setShader(shader.set({ u_pick: 0 })); b.push(100, 100, 0, 2); b.circle(0, 0, 20, rgba(255, 255, 255, 128)); b.pop();
     b.setShader(shader.set({ u_pick: 1 })); b.text('H', 10, 10, white);
     b.setShader(shader.set({ u_pick: 2 })); b.rectangle(200, 0, 10, 10, white);
     b.setShader(); b.rectangle(300, 0, 10, 10, white); b.setShader(shader);
     a.rectangle(0, 50, 200, 100, colors.black); swatch.rectangle(0, 0, 4, 4, rgba(0, 0, 60));`,
    `const swatch = an.layer('swatch', { hidden: true, width: 4, height: 4 });
     const shader = an.shader(\`
       #define COUNT 3
       uniform int u_pick; uniform float u_gain, u_levels[2]; uniform vec3 u_colors[COUNT]; uniform bool u_on;
       uniform sampler2D u_image, u_layer; uniform mat2 u_turn;
       out vec4 color;
       void main() {
         if (u_pick == 0) color = vec4(0.0, (u_turn * v_position).x > 10.0 ? u_gain : u_levels[1], 0.0, v_color.a);
         else if (u_pick == 1 && u_on) color = vec4(u_colors[1], 1.0);
         else color = vec4(texture(u_image, vec2(0.5)).rgb + texture(u_layer, vec2(0.5)).rgb, 1.0);
       }\`).set({
         u_gain: 1, u_levels: [0, 0.5], u_colors: [white, rgba(9, 8, 7)], u_on: true, u_turn: [0, 1, 1, 0],
         u_image: an.imageFromPixels(1, 1, [40, 50, 0, 255]), u_layer: swatch,
       });`,
  );
  expect([at(100, 125), at(100, 115), at(135, 135)]).toEqual([
    near([0, 128, 0]),
    near([0, 64, 0]),
    BLACK,
  ]);
  expect(find([9, 8, 7])).toHaveLength(12);
  expect([at(205, 5), at(305, 5), at(1, 1)]).toEqual([[40, 50, 60], WHITE, BACKGROUND]);
});

test("a shader's mistake is reported at its own line, in a file or in a string", async ({
  page,
}) => {
  const glsl =
    '#version 300 es\n/* two\nlines */\nout vec4 color;\nvoid main() {\n  color = nope;\n}';
  const player = await play(page, { 'main.ts': "an.shader('fx/bad.frag');", 'fx/bad.frag': glsl });
  const alert = player.getByRole('alert');
  await expect(alert).toContainText(
    "Line 6 of the shader 'fx/bad.frag' does not compile: 'nope' : undeclared",
  );
  await expect(alert.getByRole('button')).toHaveText(['fx/bad.frag:6', 'main.ts:1']);

  await replaceCode(page, `1;\n2;\nan.shader(\`${glsl}\`);`);
  await button(player, 'Run').click();
  await expect(button(alert, 'main.ts:8')).toBeVisible();
  await replaceCode(page, 'an.layer("a").circle(1, 1, 1, colors.red);');
  await button(player, 'Run').click();
  await runFor(player, 10);
});

for (const filter of ['rough', 'smooth']) {
  test(`a persistent layer keeps what every tick drew until it is cleared, when ${filter}`, async ({
    page,
  }) => {
    const player = await play(
      page,
      `const marks = an.layer('marks', { persistent: true, filter: '${filter}' }), wiped = an.layer('wiped', { persistent: true });
       marks.rectangle(0, 0, 1, 1, colors.white);
       export function update() {
         // Slow ticks make the host skip frames.
         if (an.tick < 100) for (let i = 0; i < 2e6; i++) Math.sqrt(i);
         marks.push(an.tick, 0);
         if (an.tick < 100) marks.rectangle(0, 0, 1, 1, colors.white);
         if (an.tick < 100) wiped.rectangle(an.tick, 9, 1, 1, colors.black);
         if (an.tick === 89) wiped.clear();
         if (an.tick === 101) marks.rectangle(0, 20, 1, 1, colors.red);
       }`,
    );
    await expectState(player, 'running');
    await expect.poll(async () => (await picture(player)).at(101, 20)).toEqual([216, 70, 84]);
    const { find } = await picture(player);
    expect([find(WHITE).length, find(BLACK).length]).toEqual([100, 10]);

    await replaceCode(
      page,
      "an.layer('marks', { persistent: true }).rectangle(5, 5, 1, 1, colors.black);",
    );
    await button(player, 'Run').click();
    await expect.poll(async () => (await picture(player)).find(BLACK)).toEqual([[5, 5]]);
    expect((await picture(player)).find(WHITE)).toEqual([]);
  });
}

test("a draw shader's position is the script's own, however text is laid out", async ({ page }) => {
  const { find } = await draw(
    page,
    `b.setShader(shader);
     b.text('H', 200, 0, white, { scale: 2 }); b.text('H', 200, 50, white, { scale: 2, wrap: 99 });
     b.text('H', 200, 100, white, { effect: (letter) => (letter.scale = 2) }); b.glyph('H', 204, 150, white, { scale: 2 });`,
    "const shader = an.shader('out vec4 c; void main() { c = vec4(vec3(v_position.x > 150.0), 1.0); }');",
  );
  expect(find(WHITE)).toHaveLength(4 * 4 * 12);
});
