import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { filesIn } from '../../build/files';
import { timeCommand } from '../command';
import type { Timing } from '../measure';
import type { Contender, Scene } from '../scene';

const PROJECTS = { typescript: 'examples/hit-events', lua: 'examples/lua-physics' };
/** A phone's connection: 8 Mbit/s, and 165 ms a request. */
const MOBILE = { latency: 165, downloadThroughput: 1e6, uploadThroughput: -1 };

declare const pictures: Timing[];

let site: Promise<string> | undefined;

/** Builds a site with a log for each project, and serves it gzipped, as a host would. */
async function serveEmbeds(root: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'anchor-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  mkdirSync(join(folder, 'logs'));
  for (const [name, project] of Object.entries(PROJECTS)) {
    cpSync(join(root, 'content', project), join(folder, 'content', project), { recursive: true });
    const log = `# One game\n\n\`\`\`ts run project=${project}\n\`\`\`\n`;
    writeFileSync(join(folder, `logs/${name}.md`), log);
  }
  await timeCommand(root, folder, ['build']);
  const dist = join(folder, 'dist');
  for (const path of filesIn(dist)) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  const server = createServer(sirv(dist, { gzip: true })).listen(0, '127.0.0.1');
  await once(server.unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** Runs in the page. A run's first picture comes back to it as a thumbnail, as soon as it is drawn. */
function notePictures(): void {
  const pictures: Timing[] = [];
  const pixels = new OffscreenCanvas(1, 1).getContext('2d')!;
  let lastRun: number | undefined;
  addEventListener('message', ({ data: { run, event } }) => {
    if (event?.type !== 'thumbnail' || run === lastRun) return;
    lastRun = run;
    const cpuMs = performance.now();
    // Reading a pixel back waits until all that was asked of the GPU is done.
    pixels.drawImage(event.picture, 0, 0);
    pixels.getImageData(0, 0, 1, 1);
    pictures.push({ cpuMs, frameMs: performance.now() });
  });
  Object.assign(globalThis, { pictures });
}

/** By the page's clock, which starts when the page is asked for. */
async function nextPicture(page: Page): Promise<Timing> {
  const found = await page.waitForFunction(() => pictures.shift(), undefined, { polling: 100 });
  return (await found.jsonValue())!;
}

async function open(page: Page, root: string, log: string): Promise<Timing> {
  await page.addInitScript(notePictures);
  await page.goto(`${await (site ??= serveEmbeds(root))}logs/${log}/`);
  return nextPicture(page);
}

function opening(log: keyof typeof PROJECTS, network?: typeof MOBILE): Contender {
  return async (blank, root) => async () => {
    // A page in a context of its own has nothing cached, compiled code included.
    const page = await blank.context().browser()!.newPage();
    if (network) {
      const session = await page.context().newCDPSession(page);
      await session.send('Network.enable');
      await session.send('Network.emulateNetworkConditions', { ...network, offline: false });
    }
    return open(page, root, log).finally(() => page.close());
  };
}

function restarting(log: keyof typeof PROJECTS): Contender {
  return async (page, root) => {
    await open(page, root, log);
    return async () => {
      const pressed = await page
        .getByRole('button', { name: 'Restart' })
        .evaluate((button: HTMLElement) => {
          const now = performance.now();
          button.click();
          return now;
        });
      const { cpuMs, frameMs } = await nextPicture(page);
      return { cpuMs: cpuMs - pressed, frameMs: frameMs - pressed };
    };
  };
}

/** From asking for a page, with nothing cached, until its game's first frame is drawn. */
export const firstFrame: Scene = {
  rounds: 9,
  long: true,
  contenders: {
    typescript: opening('typescript'),
    'typescript-4g': opening('typescript', MOBILE),
    lua: opening('lua'),
    'lua-4g': opening('lua', MOBILE),
  },
};

/** From pressing Restart in a running game until the new run's first frame is drawn. */
export const restart: Scene = {
  rounds: 15,
  long: true,
  apart: true,
  contenders: { typescript: restarting('typescript'), lua: restarting('lua') },
};
