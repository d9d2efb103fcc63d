import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { PNG } from 'pngjs';
import { button, click, expectState, picture, play, runFor } from '../../site/testing/browser';
import { anchor } from '../../site/testing/cli';
import { LUA_PAIRS } from '../testing/lua-pairs';

async function seek(player, tick: number) {
  await player.getByLabel('Timeline', { exact: true }).fill(String(tick));
  await expect(player).toHaveAttribute('data-tick', String(tick));
}

test('loops by pairs give the same hash in Chromium as in Node, from our own files', async ({
  page,
}, { outputDir }) => {
  const files = { 'main.lua': LUA_PAIRS };
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/main.lua`, LUA_PAIRS);
  const { stdout } = anchor(['run', outputDir, '--ticks', '120']);
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).host));
  const player = await play(page, files);
  await runFor(player, 120);
  await click(button(player, 'Pause'));
  await expectState(player, 'paused');
  await seek(player, 120);
  await expect(player).toHaveAttribute('data-hash', /^tick 120 hash (\w+)$/m.exec(stdout)[1]);
  hosts.delete('');
  expect([...hosts]).toEqual([new URL(page.url()).host]);
});

test("a picture that was rendered once, through the original's kind of shader, lasts through seeks", async ({
  page,
}) => {
  const player = await play(page, {
    'tint.frag': `#version 330 core
      in vec2 TexCoord;
      out vec4 FragColor;
      uniform sampler2D u_texture;
      uniform float u_time;
      void main() { FragColor = texture(u_texture, TexCoord) * vec4(u_time, 1.0, 0.0, 1.0); }`,
    'main.lua': `
      require('anchor')({})
      local source, baked, tint = layer_new('source'), layer_new('baked'), shader_load_file('tint.frag')
      function draw()
        local frame = engine_get_frame_num()
        if frame == 5 or frame == 20 then
          layer_rectangle(source, 0, 0, width, height, color())
          layer_render(source)
          shader_set_float_immediate(tint, 'u_time', frame == 5 and 1 or 0)
          layer_clear(baked)
          layer_draw_from(baked, source, tint)
        end
        layer_draw(baked)
      end`,
  });
  await runFor(player, 60);
  await click(button(player, 'Pause'));
  await expectState(player, 'paused');
  for (const [tick, color] of [
    [60, [0, 255, 0]],
    [38, [255, 255, 0]],
    [8, [0, 0, 0]],
    [12, [255, 255, 0]],
  ] as const) {
    await seek(player, tick);
    await expect.poll(async () => (await picture(player)).at(100, 100)).toEqual(color);
  }
});

test("shaders have the original's way up, for layers and for images, and a flash adds", async ({
  page,
}) => {
  const rows = new PNG({ width: 1, height: 2 });
  rows.data.set([255, 255, 255, 255, 0, 0, 0, 255]);
  const main = String.raw`
    require('anchor')({})
    local game, sprites = layer_new('game'), layer_new('sprites')
    local file, made = image_load('rows', 'rows.png'), texture_create(1, 2, ('\255'):rep(4) .. '\0\0\0\255')
    local shader = shader_load_string([[
      in vec2 TexCoord;
      out vec4 FragColor;
      uniform sampler2D u_texture, u_file, u_made;
      uniform vec2 u_half = vec2(0.5);
      float red(sampler2D of) { return step(0.5, texture(of, TexCoord).r); }
      void main() {
        vec3 places = step(u_half.y, vec3(TexCoord.y, gl_FragCoord.y / 270.0, 0.0));
        FragColor = vec4(TexCoord.x < u_half.x ? places : vec3(red(u_texture), red(u_file), red(u_made)), 1.0);
      }]])
    shader_set_texture_immediate(shader, 'u_file', file)
    shader_set_texture_immediate(shader, 'u_made', made)
    function draw()
      layer_rectangle(game, 0, 0, width, height / 2, color())
      layer_apply_shader(game, shader)
      layer_push(sprites, 0, height / 2, 0, 80, 40)
      layer_image(sprites, file, 0, 0, color(200, 40, 0), color(100, 100, 100))
    end`;
  const player = await play(
    page,
    { 'main.lua': main },
    { assets: { 'rows.png': PNG.sync.write(rows) } },
  );
  await runFor(player, 4);
  const colorsAt = async (places: number[][]) => {
    const { at, width, height } = await picture(player);
    return places.map(([x, y]) => at(Math.round(x * width), Math.round(y * height)));
  };
  const quarters = [0.25, 0.75].flatMap((x) => [0.2, 0.8].map((y) => [x, y]));
  await expect
    .poll(() => colorsAt(quarters))
    .toEqual([
      [255, 255, 0],
      [0, 0, 0],
      [255, 0, 0],
      [0, 255, 255],
    ]);
  expect(await colorsAt([[0.04, 0.45]])).toEqual([[255, 140, 100]]);
});
