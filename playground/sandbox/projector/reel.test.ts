import { expect, test } from 'vitest';
import { Packer } from '../../../engine/graphics/packet';
import { HeadlessRun } from '../../headless/headless-run';
import { createProject } from '../../project/project';
import { film } from '../footage';
import { Reel } from './reel';

const PAINTER = `const paint = an.layer('paint', { persistent: true });
an.action(() => paint.circle(an.tick, 0, 1, colors.red));`;

async function reelOf(run, to) {
  const headless = await HeadlessRun.start(createProject({ files: { 'main.ts': PAINTER } }));
  const stretch = { to, inputs: [], stillsFrom: 0 };
  const reel = new Reel(run);
  reel.add(film(headless.run.simulation, new Packer(), stretch, () => false).footage, 0);
  return reel;
}

test("a reel starts from the nearest pixels that its own run has saved, and from no other run's", async () => {
  const [mine, sibling, stranger] = [
    await reelOf(1, 400),
    await reelOf(1, 600),
    await reelOf(2, 600),
  ];
  const save = ({ history }, count, name) => history.offer(count, () => [{ name, bytes: [] }]);
  save(sibling, 100, 'before');
  save(sibling, 250, 'after');
  save(stranger, 140, 'other');
  mine.borrowFrom([mine, sibling, stranger], 300);
  expect(mine.history.checkpointAt(150)).toMatchObject({
    count: 100,
    layers: [{ name: 'before' }],
  });
});
