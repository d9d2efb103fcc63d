import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveSite } from '../../build/serve';
import { timeCommand } from '../command';
import { madeUpLog, writeMadeUpLine, writeMadeUpTranscript } from '../made-up';
import type { Contender, Scene } from '../scene';

/** A folder that lasts as long as the benchmark, with some logs in it. */
function siteWith(logs: number, bytesEach = 0): string {
  const folder = mkdtempSync(join(tmpdir(), 'anchor-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  mkdirSync(join(folder, 'logs'));
  for (let number = 1; number <= logs; number++)
    writeFileSync(join(folder, `logs/session-${number}.md`), madeUpLog(number, bytesEach));
  return folder;
}

function building(logs: number): Contender {
  return async (_page, root) => {
    const folder = siteWith(logs, 300_000);
    return () => timeCommand(root, folder, ['build']);
  };
}

/** A whole build, search included, of more and more logs of 300 kB. */
export const buildLogs: Scene = {
  rounds: 0,
  long: true,
  contenders: { '30-logs': building(30), '100-logs': building(100), '300-logs': building(300) },
};

function importing(write: (path: string, bytes: number) => void): Contender {
  return async (_page, root) => {
    const folder = siteWith(0);
    write(join(folder, 'session.jsonl'), 100_000_000);
    return () => timeCommand(root, folder, ['import', 'session.jsonl']);
  };
}

export const importTranscript: Scene = {
  rounds: 0,
  long: true,
  contenders: {
    '100-mb': importing(writeMadeUpTranscript),
    '100-mb-line': importing(writeMadeUpLine),
  },
};

/** From asking for a log's page until all of it is there, in its fonts, and a frame is drawn. */
export const openLog: Scene = {
  rounds: 5,
  long: true,
  contenders: {
    '1-mb': async (page, root) => {
      const folder = siteWith(1, 1_000_000);
      await timeCommand(root, folder, ['build']);
      const { server, url } = await serveSite(join(folder, 'dist'), '/', 0);
      server.unref();
      const session = await page.context().newCDPSession(page);
      return async () => {
        await page.goto('about:blank');
        await session.send('Network.clearBrowserCache');
        await session.send('Performance.enable', { timeDomain: 'threadTicks' });
        const busyMs = async (): Promise<number> => {
          const { metrics } = await session.send('Performance.getMetrics');
          return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
        };
        await page.goto(`${url}logs/session-1/`, { waitUntil: 'domcontentloaded' });
        const frameMs = await page.evaluate(async () => {
          await document.fonts.ready;
          await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
          return performance.now();
        });
        const cpuMs = await busyMs();
        await session.send('Performance.disable');
        return { cpuMs, frameMs };
      };
    },
  },
};
