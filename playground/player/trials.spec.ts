import { expect, test } from '@playwright/test';
import {
  button,
  click,
  expectState,
  picture,
  play,
  runFor,
  tickOf,
} from '../../site/testing/browser';
import { HeadlessRun } from '../headless/headless-run';
import { createProject } from '../project/project';
import { SCENE } from '../testing/scene';

/** Marks a persistent layer once, in the first tick, which only the trial saw. */
const game = (red, more = '') => `${SCENE}
  const stain = an.layer('stain', { persistent: true });
  an.action(() => (stain.rectangle(0, 0, 8, 8, rgba(${red}, 0, 0)), true));
  console.log('red ${red}');
  ${more}`;

test('edits take over once they work, and until then the last good run carries on', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const define = customElements.define.bind(customElements);
    customElements.define = (name, type) => {
      const { setUp } = type.prototype;
      type.prototype.setUp = function (setup) {
        return (window.player = setUp.call(this, setup));
      };
      define(name, type);
    };
  });
  const player = await play(page, game(10));
  const log = player.getByRole('log');
  const edit = (...codes) =>
    page.evaluate(async (codes) => {
      for (const code of codes) {
        window.player.editFile('main.ts', code);
        window.player.tryEdits();
        await new Promise(requestAnimationFrame);
      }
    }, codes);
  const heldBack = () => page.evaluate(() => window.player.view.heldBack?.message ?? '');
  const expectRed = (red) =>
    expect.poll(async () => (await picture(player)).at(2, 2)).toEqual([red, 0, 0]);
  await runFor(player, 20);
  await page.evaluate(() => {
    window.states = new Set();
    window.player.subscribe(({ state }) => window.states.add(state));
  });

  for (const [fault, message] of [
    ["an.action(() => { if (an.tick === 5) throw new Error('late'); });", /^late$/],
    ["an.shader('out vec4 c; void main() { c = nothing; }');", /does not compile/],
  ]) {
    const before = await tickOf(player);
    await edit(game(20, fault));
    await expect.poll(heldBack).toMatch(message);
    await expect(log).toHaveText('red 10');
    expect(await tickOf(player)).toBeGreaterThanOrEqual(before);
  }
  await expectRed(10);

  await edit(game(30, 'while (true) {}'), ...Array.from({ length: 20 }, (_, i) => game(81 + i)));
  await expect(log).toHaveText('red 100');
  await expectRed(100);
  expect([await heldBack(), await page.evaluate(() => [...window.states])]).toEqual([
    '',
    ['running'],
  ]);

  await runFor(player, 60);
  await click(button(player, 'Pause'));
  await expectState(player, 'paused');
  const plain = await HeadlessRun.start(createProject({ files: { 'main.ts': game(100) } }));
  const pausedAt = await tickOf(player);
  plain.advance(pausedAt);
  await expect(player).toHaveAttribute('data-hash', plain.hash());

  await edit(game(200));
  await expectRed(200);
  await expectState(player, 'paused');
  expect(await tickOf(player)).toBe(pausedAt);
  // The run's own worker and the renderer's. The page's workers have addresses of the site's.
  await expect
    .poll(() => page.workers().filter((each) => each.url().startsWith('blob:')).length)
    .toBe(2);
});
