import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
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
