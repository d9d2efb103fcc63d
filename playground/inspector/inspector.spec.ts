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

const item = (scope, name) => scope.getByRole('treeitem', { name });

test('logged values open as they were, stacks lead to the source, and markup stays text', async ({
  page,
}) => {
  const player = await play(page, {
    'main.ts': `import { complain } from './other';
      const hero = new ({ '<i>Hero</i>': class { bag = new Map([['<b>key</b>', { uses: 1 }]]); } })['<i>Hero</i>']();
      console.log(hero);
      hero.bag.get('<b>key</b>').uses = 2;
      complain();`,
    'other.ts': "export function complain() {\n  console.error(new Error('<u>oh</u>'));\n}",
  });
  const log = player.getByRole('log');
  const lines = ["<i>Hero</i> { bag: Map { '<b>key</b>' => { uses: 1 } } }", 'Error: <u>oh</u>'];
  await expect(log).toHaveText(lines.join(''));

  await click(button(log, 'Details').first());
  await expect(log.getByRole('tree')).toBeVisible();
  for (const key of ['Tab', 'ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(log.getByRole('treeitem')).toHaveText([
    /^\s*bag: Map/,
    '<b>key</b>: { uses: 1 }',
    'uses: 1',
  ]);
  await expect(log.locator('i, b, u')).toHaveCount(0);

  await log.focus();
  for (const key of ['ArrowUp', 'ArrowRight']) await page.keyboard.press(key);
  await expect(item(log, /^at /)).toHaveText(['at other.ts:2', 'at main.ts:5']);
  await click(item(log, 'other.ts:2'));
  await expect(page.locator('.cm-activeLine')).toContainText('console.error');
  await click(button(log, 'Logged at main.ts:3'));
  await expect(page.locator('.cm-activeLine')).toContainText('console.log');

  await player.getByLabel('Filter the console').fill('OH');
  await expect(log.locator('p')).toHaveText([lines[1]]);
  await player.getByLabel('Filter the console').clear();
  await click(button(player, 'Clear'));
  await expect(log).toHaveText('');
});

test("a minute's worth of lines and large objects keeps to 1,000 rows, and the page still answers", async ({
  page,
}) => {
  const player = await play(
    page,
    `const world = Array.from({ length: 40 }, (_, i) => ({ i, at: [i, i] }));
     let line = 0;
     export function update() {
       for (let i = 0; i < 60; i++) console.log(++line, i % 10 === 0 ? world : 'text');
     }`,
  );
  const log = player.getByRole('log');
  await log.evaluate((element) => {
    window.batches = [];
    const note = () => window.batches.push(element.querySelectorAll('p').length);
    new MutationObserver(note).observe(element, { childList: true, subtree: true });
  });
  await runFor(player, 120);
  await page.locator('.cm-content').pressSequentially('// typed in the flood ');
  await expect(page.locator('.cm-content')).toContainText('// typed in the flood');
  await click(button(player, 'Pause'));
  await expectState(player, 'paused');
  const printed = (await tickOf(player)) * 60;
  await expect(log.locator('p').last()).toHaveText(`${printed} text`);
  await expect(log.locator('p').last()).toBeInViewport();
  const batches = await page.evaluate(() => window.batches);
  expect(Math.max(...batches)).toBe(1000);
});

test('objects, colliders and figures show while running, paused and failed, and change nothing', async ({
  page,
}) => {
  const code = `an.physics.collide('ball', 'wall');
    const stain = an.layer('stain', { persistent: true });
    an.camera.attach(stain);
    an.camera.x += 100;
    an.add(new GameObject({ x: 300, y: 200 })).add(new Collider('wall', 'static', { box: [80, 40] }));
    class Hero extends GameObject {
      age = 0;
      body = this.add(new Collider('ball', 'dynamic', { circle: 8 }));
      update() { this.age++; stain.rectangle(100, 0, 9, 9, rgba(255, 255, 255, 1)); }
    }
    const hero = an.add(new Hero({ name: 'ada', x: 300, y: 20 })).tag('player');
    tune({ fail: () => { hero.age = -1; throw new Error('failed'); } });`;
  const player = await play(page, code);
  const [objects, fields] = ['Objects', 'Fields'].map((name) => player.getByRole('tree', { name }));
  const figure = (label) => player.locator(`dt:text-is("${label}") + dd`);
  const plain = await HeadlessRun.start(createProject({ files: { 'main.ts': code } }));
  await runFor(player, 2);
  await click(button(player, 'Colliders'));
  await player.getByRole('tab', { name: 'Console' }).press('ArrowRight');
  await click(item(objects, "Hero 'ada' #player (1)"));
  await page.keyboard.press('ArrowRight');
  await expect(item(objects, 'Collider ball dynamic')).toBeAttached();
  await runFor(player, 20);
  await click(button(player, 'Pause'));
  await expectState(player, 'paused');
  const tick = await tickOf(player);
  await expect(item(fields, /^age/)).toHaveText(`age: ${tick}`);
  plain.advance(tick);
  await expect(player).toHaveAttribute('data-hash', plain.hash());

  // The wall's inside is tinted, 100 pixels left of where it is in the world.
  const seen = async () => {
    const { at, width } = await picture(player);
    const pixel = (x, y) => at(...[x, y].map((each) => Math.round((each * width) / 480)));
    return { tinted: pixel(170, 205)[1] > pixel(400, 205)[1], stain: pixel(4, 4) };
  };
  const { stain } = await seen();
  for (const tinted of [false, true]) {
    await click(button(player, 'Colliders'));
    await expect.poll(seen).toEqual({ tinted, stain });
  }

  await click(player.getByRole('tab', { name: 'Stats' }));
  await expect(figure('Bodies')).toHaveText('2');
  await expect(figure('Objects')).toHaveText('4');
  await expect(figure('Draw calls')).toHaveText('2');
  await expect(player.getByText(/^Memory is/)).toContainText(
    /507.kB of layers.*\s1\d\d.kB of physics/s,
  );

  await click(button(player, 'Restart'));
  await runFor(player, 2);
  await expect.poll(seen).toMatchObject({ tinted: true });
  await click(button(player, 'fail'));
  await expectState(player, 'error');
  await click(player.getByRole('tab', { name: 'Objects' }));
  await expect(item(fields, /^age/)).toHaveText('age: -1');
});
