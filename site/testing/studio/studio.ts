import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { InputEvent } from '../../../engine/input/events';
import { compile } from '../../../playground/compiler/compile';
import type { Project } from '../../../playground/project/project';
import { decodeInput } from '../../../playground/replay/input-codec';
import { extrasOf } from '../../../playground/runtime/extras';
import { bundle } from '../../build/bundle-plugin';
import { bundleExtra } from '../../build/export-parts';

/** Events, by the number of ticks that have run before them. */
export type TimedInput = Record<number, InputEvent[]>;

export interface Shot {
  /** Whether any of the pictures was more than one flat colour. */
  drew: boolean;
  glErrors: number[];
  width: number;
  height: number;
  /** The last picture's RGBA, if it was asked for. */
  data?: Uint8ClampedArray;
}

function inputOf({ replay }: Project): TimedInput {
  const inputs = replay ? decodeInput(replay.input, replay.ticks) : [];
  return Object.fromEntries(inputs.map(([tick, events]) => [tick - 1, events]));
}

/** Sets up one page to draw project after project, far faster than a player would. */
export async function openStudio(page: Page, root: string) {
  const codeOf = async (path, format) => (await bundle(join(root, path), format)).code;
  const files = {
    '/': ['text/html', '<script src="/page.js"></script>'],
    '/page.js': ['text/javascript', await codeOf('site/testing/studio/page.ts', 'iife')],
    '/box2d.wasm': [
      'application/wasm',
      readFileSync(join(root, 'node_modules/box2d-wasm/dist/umd/Box2D.wasm')),
    ],
  };
  const server = createServer(({ url }, response) => {
    const [type, body] = files[url] ?? ['text/plain', ''];
    response.writeHead(200, { 'content-type': type, 'cache-control': 'max-age=3600' }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await page.goto(`http://127.0.0.1:${server.address().port}/`);

  const extraCode = {};
  return {
    /** Runs a project, with its replay if it has one, and draws it at each of these ticks. */
    async shoot(
      project: Project,
      ticks: number[],
      { pixels = false, input = inputOf(project) } = {},
    ): Promise<Shot> {
      const extras = {};
      for (const name of extrasOf(project))
        extras[name] = extraCode[name] ??= (await bundleExtra(root, name)).code;
      const { seed, tuning } = project.replay ?? project;
      const spec = { ...project, seed, tuning, program: compile(project), extras };
      return page.evaluate((values) => globalThis.shoot(...values), [spec, ticks, pixels, input]);
    },
    close: () => server.close().closeAllConnections(),
  };
}
