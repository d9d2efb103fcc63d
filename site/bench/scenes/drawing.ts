import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import type { Stage } from '../../../engine/bench/drawing/stage';
import { HEIGHT, WIDTH } from '../../../engine/bench/drawing/things';
import { likeness } from '../likeness';
import type { Sampler } from '../measure';
import type { Contender, Scene } from '../scene';

declare const stage: Stage;

/** In frames. */
const AGE_OF_PICTURE = 12;
const FRAMES_A_SAMPLE = 4;
/** Edges differ a little, as some peers' circles are polygons. A scene that is one frame out scores 0.8 at most. */
const LEAST_LIKENESS = 0.97;

/** The first contender of each scene draws the picture that the others must match. */
const pictures = new Map<string, Buffer>();

function contender(scene: string, name: string, file: string, act = scene): [string, Contender] {
  const setUp: Contender = async (page, root) => {
    await page.setViewportSize({ width: WIDTH, height: HEIGHT });
    await page.addScriptTag({ content: await scriptOf(root, file), type: 'module' });
    await page.waitForFunction(() => 'stage' in globalThis, undefined, { polling: 20 });
    await page.evaluate((args) => stage.open(...args), [act, AGE_OF_PICTURE] as const);
    await checkPicture(page, root, scene, name);
    await page.evaluate(() => stage.warmUp());
    return samplerOf(page);
  };
  return [name, setUp];
}

/** A contender's file, with the production build of what it imports. */
async function scriptOf(root: string, file: string): Promise<string> {
  if (file.startsWith('peers/')) {
    const cwd = join(root, 'engine/bench/peers');
    execFileSync(process.execPath, [join(root, 'site/scripts/install.mjs')], { cwd });
  }
  const { outputFiles } = await build({
    entryPoints: [join(root, `engine/bench/${file}.ts`)],
    bundle: true,
    write: false,
    minify: true,
    format: 'esm',
    conditions: ['production', 'module'],
    loader: { '.wasm': 'binary' },
    define: { process: 'undefined' },
    external: ['fs', 'path'],
  });
  return outputFiles[0].text;
}

async function checkPicture(page: Page, root: string, scene: string, name: string): Promise<void> {
  const picture = await page.screenshot();
  const file = join('test-results/bench', `${scene}-${name}.png`);
  mkdirSync(join(root, file, '..'), { recursive: true });
  writeFileSync(join(root, file), picture);
  if (!pictures.has(scene)) pictures.set(scene, picture);
  const share = likeness(picture, pictures.get(scene)!);
  if (share < LEAST_LIKENESS) {
    const percent = Math.round(share * 100);
    throw new Error(`${name} draws another scene: only ${percent}% of ${file} is as it should be.`);
  }
}

async function samplerOf(page: Page): Promise<Sampler> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const threadMs = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime')!.value;
  };
  // Putting the canvas on the page is the browser's work, and the same for all.
  await page.addStyleTag({ content: 'canvas { visibility: hidden }' });
  return async () => {
    const before = await threadMs();
    const expression = `stage.play(${FRAMES_A_SAMPLE})`;
    const answer = await session.send('Runtime.evaluate', { expression, awaitPromise: true });
    if (answer.exceptionDetails) throw new Error(answer.result.description);
    const cpuMs = (await threadMs()) - before;
    return { cpuMs: cpuMs / FRAMES_A_SAMPLE, frameMs: answer.result.value / FRAMES_A_SAMPLE };
  };
}

function race(scene: string, ...others: [string, Contender][]): Scene {
  const contenders = Object.fromEntries([
    contender(scene, 'limit', 'drawing/limit'),
    contender(scene, 'anchor', 'drawing/anchor'),
    contender(scene, 'anchor-every-tick', 'drawing/anchor', `${scene} every tick`),
    ...['pixi', 'phaser', 'kaplay', 'littlejs'].map((peer) =>
      contender(scene, peer, `peers/${peer}`),
    ),
    ...others,
  ]);
  return { rounds: 15, contenders };
}

/** 10,000 moving, turning sprites of 8×8. */
export const sprites = race(
  'sprites',
  contender('sprites', 'pixi-particles', 'peers/pixi', 'particles'),
);

/** 10,000 moving circles of many sizes and colours, issued anew in each frame. */
export const circles = race('circles');

/** 10,000 circles, sprites, rectangles and letters, in turn. */
export const mixed: Scene = {
  rounds: 30,
  contenders: Object.fromEntries([contender('mixed', 'anchor', 'drawing/anchor')]),
};
