import { parseArgs } from 'node:util';
import { chromium, type Browser } from '@playwright/test';
import { findBrowser } from '../testing/find-browser';
import { measure, type Result, type Sampler } from './measure';
import { toJson, toTable, type Results } from './report';
import type { Scene } from './scene';
import { firstFrame, restart } from './scenes/loading';
import { circles, mixed, sprites } from './scenes/drawing';
import { luaEntities } from './scenes/lua-entities';
import { orblikeMap } from './scenes/orblike-map';
import { buildLogs, importTranscript, openLog } from './scenes/publishing';
import { looperSeek, scrub, stepBack } from './scenes/seeks';
import { colliders, kill, killTangled, timers } from './scenes/simulation';

const SCENES: Record<string, Scene> = {
  'orblike-map': orblikeMap,
  sprites,
  circles,
  mixed,
  'lua-entities': luaEntities,
  colliders,
  timers,
  kill,
  'kill-tangled': killTangled,
  'looper-seek': looperSeek,
  'step-back': stepBack,
  scrub,
  'first-frame': firstFrame,
  restart,
  'build-logs': buildLogs,
  'open-log': openLog,
  'import-transcript': importTranscript,
};

/** Times the scenes that `args` names, or all the short ones, and returns what is to be printed. */
export async function bench(root: string, args: string[]): Promise<string> {
  const options = {
    json: { type: 'boolean' },
    all: { type: 'boolean' },
    only: { type: 'string' },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const known = Object.keys(SCENES);
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no scene "${unknown}". Try: ${known.join(', ')}`);

  const usual = known.filter((name) => values.all || !SCENES[name].long);
  const results: Results = {};
  for (const name of positionals.length > 0 ? positionals : usual) {
    const scene = SCENES[name];
    const contenders = Object.entries(scene.contenders).filter(
      ([each]) => values.only?.split(',').includes(each) ?? true,
    );
    for (const heat of scene.apart ? contenders.map((each) => [each]) : [contenders]) {
      // A new browser each time, so that none warms up another.
      const browser = await chromium.launch({
        executablePath: findBrowser(),
        args: ['--enable-unsafe-swiftshader'],
      });
      const timing = run({ ...scene, contenders: Object.fromEntries(heat) }, browser, root);
      results[name] = { ...results[name], ...(await timing.finally(() => browser.close())) };
    }
  }
  return values.json ? toJson(results) : toTable(results, SCENES);
}

async function run(scene: Scene, browser: Browser, root: string): Promise<Record<string, Result>> {
  const samplers: Record<string, Sampler> = {};
  for (const [name, setUp] of Object.entries(scene.contenders)) {
    samplers[name] = await setUp(await browser.newPage(), root);
  }
  return measure(samplers, scene.rounds);
}
