import { expect, test } from '@playwright/test';
import {
  button,
  canvasOf,
  click,
  expectState,
  picture,
  play,
  runFor,
  tickOf,
} from '../../site/testing/browser';

/** Paint that fades, is cleared once, and is smeared by a shader that reads its own last result. */
const PAINTING = `
const paint = an.layer('paint', { persistent: true });
const soft = an.layer('soft', { persistent: true, filter: 'smooth', width: 200, height: 100 });
const game = an.layer('game');
const drift = an.shader(\`out vec4 color;
void main() { color = texture(u_texture, v_uv + vec2(1.0 / 200.0, 0.0)) * 0.99; }\`);
let frames = 0;
export function update() {
  const x = 240 + 200 * Math.sin(Date.now() / 900) ** 3;
  paint.circle(x, Math.random() * 270, 4, hsl(an.tick, 0.8, 0.6, 120));
  if (an.tick % 50 === 0) soft.circle(180, Math.random() * 100, 9, colors.green);
  if (an.tick === 301) paint.clear();
  if (an.input.down('key:d')) paint.circle(Math.random() * 480, 20, 8, colors.red);
}
export function draw() {
  game.text(String((frames += Math.random())), 4, 250, colors.fg);
  if (an.tick % 8 === 0) soft.applyShader(drift);
  game.render();
  for (const layer of [paint, soft, game]) layer.draw();
}`;

async function seek(player, tick: number) {
  await player.getByLabel('Timeline', { exact: true }).fill(String(tick));
  await expect(player).toHaveAttribute('data-tick', String(tick));
  await expect(player).not.toHaveAttribute('data-seeking');
}

async function moment(player) {
  const style = '.player-stage > :not(.player-frame) { display: none }';
  const pixels = (await canvasOf(player).screenshot({ style })).toString('base64');
  return { hash: await player.getAttribute('data-hash'), pixels };
}

test('any seek gives the pixels and the hash of playing straight there, persistent layers too', async ({
  page,
}) => {
  const player = await play(page, PAINTING);
  const straight = new Map();
  for (const ticks of [60, 200, 100, 500, 800]) {
    await expectState(player, 'running');
    await click(canvasOf(player));
    await page.keyboard.down('d');
    await runFor(player, ticks);
    await page.keyboard.up('d');
    await click(button(player, 'Pause'));
    await expectState(player, 'paused');
    straight.set(await tickOf(player), await moment(player));
    if (ticks < 800) await click(button(player, 'Run'));
  }
  const ticks = [...straight.keys()];
  expect(new Set([...straight.values()].map(({ pixels }) => pixels)).size).toBe(5);
  // The first two are past the ten seconds that are kept, and the layer is cleared after them.
  for (const index of [3, 4, 1, 0, 4, 2, 1, 3, 2, 0]) {
    await seek(player, ticks[index]);
    await expect
      .poll(() => moment(player), `tick ${ticks[index]}`)
      .toEqual(straight.get(ticks[index]));
  }
});

test('a trace shows the path behind and ahead, and a slider bends both at the same tick', async ({
  page,
}) => {
  const player = await play(
    page,
    `const k = tune({ height: [100, 20, 250, 10] });
    const dot = { x: 0, y: k.height + 0.5 };
    an.configure({ background: colors.black });
    trace(dot, { color: rgba(0, 250, 0) });
    an.action(() => (dot.x = Math.min(an.tick * 2, 400)));`,
  );
  await runFor(player, 200);
  await seek(player, 100);
  const greens = async (y: number) => {
    const { at, width } = await picture(player);
    // Between the dots, which are brighter.
    return [102, 306, 440].map(
      (x) => at(Math.round((x * width) / 480), Math.floor(((y + 0.5) * width) / 480))[1],
    );
  };
  const [past, future] = [expect.closeTo(225, -1), expect.closeTo(100, -1)];
  await expect.poll(() => greens(100)).toEqual([past, future, 0]);
  await player.getByRole('slider', { name: 'height' }).fill('200');
  await expect.poll(() => greens(200)).toEqual([past, future, 0]);
  expect([await greens(100), await tickOf(player)]).toEqual([[0, 0, 0], 100]);
});
