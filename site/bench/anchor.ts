import type { Page } from '@playwright/test';
import type { InputEvent } from '../../engine/input/events';
import { compile } from '../../playground/compiler/compile';
import type { Project } from '../../playground/project/project';
import { scriptNameOf } from '../../playground/runtime/extras';
import type { BenchPage } from './anchor.page';
import type { Sampler } from './measure';
import { box2dBytes, scriptOf } from './parts';

declare const anchor: BenchPage;

/** This engine as a contender. A sample is one frame of the project, which starts with `events`. */
export async function startAnchor(
  page: Page,
  root: string,
  project: Project,
  events: InputEvent[] = [],
): Promise<Sampler> {
  const [script, worker] = await Promise.all(
    ['site/bench/anchor.page.ts', `playground/sandbox/sandbox-${scriptNameOf(project)}.ts`].map(
      (path) => scriptOf(root, path),
    ),
  );
  const spec = { ...project, program: compile(project), extras: {} };
  await page.addScriptTag({ content: script });
  await page.evaluate((setUp) => anchor.load(setUp), { spec, worker, wasm: box2dBytes(root) });
  // The empty first frame makes the renderer's own programs and targets, which are no scene's work.
  await page.evaluate(() => anchor.frame([]));
  return () => page.evaluate((input) => anchor.frame(input), events);
}
