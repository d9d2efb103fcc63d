import { join } from 'node:path';
import { GLUE } from '../../build/box2d/trimmed';
import { box2dBytes, scriptOf } from '../parts';
import type { Contender, Scene } from '../scene';
import type { SimulationPage, WorkloadName } from '../simulation.page';

declare const simulation: SimulationPage;

/** `cpuMs` is the processor time of the page's thread, and `frameMs` the time that went by. */
function running(name: WorkloadName, count = 0): Contender {
  return async (page, root) => {
    await page.addScriptTag({ path: join(root, 'node_modules', GLUE) });
    await page.addScriptTag({ content: await scriptOf(root, 'site/bench/simulation.page.ts') });
    await page.evaluate((setUp) => simulation.load(setUp), { name, count, wasm: box2dBytes(root) });
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    const stamp = (wanted: string): Promise<Record<string, number>> =>
      new Promise((resolve) => {
        session.on('Performance.metrics', function hear({ title, metrics }) {
          if (title !== wanted) return;
          session.off('Performance.metrics', hear);
          resolve(Object.fromEntries(metrics.map(({ name, value }) => [name, value * 1000])));
        });
      });
    return async () => {
      const [start, end] = await Promise.all([
        stamp('start'),
        stamp('end'),
        page.evaluate(() => simulation.sample()),
      ]);
      return { cpuMs: end.ThreadTime - start.ThreadTime, frameMs: end.Timestamp - start.Timestamp };
    };
  };
}

function crowds(name: WorkloadName, rounds: number): Scene {
  const contenders = [1000, 10_000, 40_000].map((count) => [count, running(name, count)]);
  return { rounds, contenders: Object.fromEntries(contenders) };
}

/** 500 bouncing balls, in the engine and on box2d-wasm alone. */
export const colliders: Scene = {
  rounds: 200,
  contenders: { anchor: running('colliders'), box2d: running('direct') },
};

export const timers = crowds('timers', 40);
export const kill = crowds('kill', 60);
export const killTangled = crowds('killTangled', 12);
