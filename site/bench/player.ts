import type { Page } from '@playwright/test';
import { compile } from '../../playground/compiler/compile';
import type { Project } from '../../playground/project/project';
import type { Replay } from '../../playground/replay/replay';
import type { Timing } from './measure';
import { box2dBytes, scriptOf } from './parts';
import type { Stopwatch } from './player.page';

declare const stopwatch: Stopwatch;

export type Seek = (tick: number) => Promise<Timing>;

/** Opens a replay in the real player, paused at its end, and gives a way to time seeks in it. */
export async function openReplay(
  page: Page,
  root: string,
  project: Project,
  replay: Replay,
): Promise<Seek> {
  const script = await scriptOf(root, 'playground/sandbox/sandbox-js.ts');
  await page.addScriptTag({ content: await scriptOf(root, 'site/bench/player.page.ts') });
  await page.addStyleTag({ content: 'iframe { width: 960px; height: 540px }' });
  await page.evaluate((setUp) => stopwatch.open(setUp), {
    project: { ...project, replay: { ...replay, moment: replay.ticks } },
    program: compile(project),
    script,
    wasm: box2dBytes(root),
  });
  return (tick) => page.evaluate((to) => stopwatch.seek(to), tick);
}
