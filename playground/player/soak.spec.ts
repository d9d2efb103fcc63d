// `npm test` has a few rounds of the first game, and `npm run test:soak` two hundred of each.
import { expect } from '@playwright/test';
import { wav } from '../../engine/audio/testing/files';
import { linkTo } from '../../site/testing/browser';
import { ISOLATED, open, reach, runCode, test } from '../../site/testing/own-browser';
import { beginCensus, residentMegabytes } from '../testing/census';
import { IS_SOAK } from '../../engine/testing/soak';

const ROUNDS = IS_SOAK ? 200 : 3;
const AT_START = 'anchor-player[data-state=paused][data-tick="2"]';

function slackOf(name: string): number {
  // A language service takes some dozens of edits to fill its caches.
  if (/^(typescript|lua-service) MB$/.test(name)) return IS_SOAK ? 5 : Infinity;
  // Code is compiled as it gets hot, and the editor keeps an undo history.
  if (name.endsWith('MB')) return 2;
  // The editor's marks and the first thumbnail come in their own time. A leak is of one a round, or more.
  return { 'page nodes': 50, 'page ImageBitmap': 1 }[name] ?? 0;
}

const assets = { 'hum.wav': wav(0.5, (time) => Math.sin(1000 * time)) };
/** Each has a body, a sound, a texture, a shader, a slider and a console line. */
const GAMES = {
  'main.ts': (edit) => `
    an.physics.tag('ball');
    const ball = an.add(new GameObject({ x: 99 }));
    ball.add(new Collider('ball', 'dynamic', { circle: 8 }));
    const picture = an.imageFromPixels(256, 256, new Uint8Array(1 << 18).fill(200));
    const shader = an.shader('out vec4 color; void main() { color = vec4(0.5); }');
    an.audio.play(an.audio.sound('hum.wav'), { loop: true });
    trace(ball);
    tune({ size: [1, 0, 9] });
    console.log('edit ${edit}.', ball);
    an.action(() => {
      an.layer('trail', { persistent: true }).image(picture, ball.x, ball.y);
      an.layer('top').text('tick ' + an.time, 9, 9, colors.red);
    });
    export function draw() {
      an.layer('top').render();
      an.layer('top').applyShader(shader);
      for (const name of ['trail', 'top']) an.layer(name).draw();
    }`,
  'main.lua': (edit) => `
    require('anchor')({})
    local game, ball = layer_new('game'), { x = 99, y = 0 }
    physics_init()
    physics_register_tag('ball')
    collider(make_entity(ball), 'ball', 'dynamic', 'circle', 8)
    local picture = texture_create(256, 256, ('\\200'):rep(1 << 18))
    local shader = shader_load_string('out vec4 color; void main() { color = vec4(0.5); }')
    sound_play(sound_load('hum.wav'))
    tune({ size = { 1, 0, 9 } })
    print('edit ${edit}.', ball)
    function draw()
      layer_image(game, picture, ball.x, ball.y)
      layer_apply_shader(game, shader)
      layer_render(game)
      layer_draw(game)
    end`,
};

test.describe.configure({ timeout: 180_000 + ROUNDS * 10_000 });

for (const [file, codeOf] of Object.entries(GAMES).slice(0, IS_SOAK ? undefined : 1)) {
  test(`${ROUNDS} rounds of Restart, a rewind and an edit leave nothing behind: ${file}`, async ({
    launch,
  }) => {
    const page = await open(await launch(ISOLATED), linkTo({ [file]: codeOf(0) }, { assets }));
    await reach(page, 'running');
    const census = await beginCensus(page);

    let edit = 0;
    const playAFewFrames = async () => {
      await page.waitForFunction(
        (line) => {
          const player = document.querySelector('anchor-player');
          const { state, tick } = player.dataset;
          return state === 'running' && tick >= 8 && player.textContent.includes(line);
        },
        {},
        `edit ${edit}.`,
      );
    };
    const rewind = async () => {
      await page.focus('[aria-label=Timeline]');
      await page.keyboard.press('Home');
      await page.waitForSelector(AT_START);
    };
    const play = async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        await runCode(page, codeOf(++edit));
        await playAFewFrames();
        await rewind();
        await page.click('[title=Run]');
        await playAFewFrames();
        await page.click('[title=Restart]');
        await playAFewFrames();
      }
    };
    /** Every census is of the same moment: a run that has only its first frame. */
    const rest = async () => {
      await page.$eval('anchor-player', (player) => {
        for (const name of ['Restart', 'Pause']) player.querySelector(`[title=${name}]`).click();
      });
      await page.waitForSelector(AT_START);
    };

    // What is made once, such as the language service and the audio device, must be there first.
    await play(IS_SOAK ? 20 : 1);
    await page.waitForSelector('[data-assistant=ready]');
    await expect.poll(async () => (await census())['frame AudioBuffer']).toBe(1);
    await rest();
    const before = await census();
    const resident = IS_SOAK && (await residentMegabytes(page));
    await play(ROUNDS);
    await rest();
    let after;
    const grown = async () => {
      after = await census();
      return Object.keys(after)
        .filter((name) => after[name] > before[name] + slackOf(name))
        .map((name) => `${name}: ${before[name]}, then ${after[name]}`);
    };
    // A worker that is told to end, or a sound that fades, takes a moment to go.
    await expect.poll(grown).toEqual([]);
    if (!IS_SOAK) return;
    const rows = Object.keys(before).map((name) => [
      name,
      { before: before[name], after: after[name] },
    ]);
    console.table({
      ...Object.fromEntries(rows),
      'resident MB': { before: resident, after: await residentMegabytes(page) },
    });
  });
}
