import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'astro';
import { listLogs, omissions, type LogEntry } from '../logs/catalogue';
import { LOG_FILE, TRANSCRIPT_FILE } from '../logs/log';
import { brokenFences } from '../markdown/broken-fences';
import { unknownSymbols } from '../reference/load';
import { writeSitemap } from '../social/sitemap';
import { astroConfig } from './astro-config';
import { filesIn } from './files';
import { listManual, MANUAL_FILE } from './manual';
import { prepareOffline } from './offline';
import { pageChannel } from './page-channel';
import type { Report } from './progress';
import { publish } from './publish';
import { indexForSearch } from './search-index';
import type { SiteSettings } from './settings';

const LONG_TASKS: Record<string, string> = {
  '/cards/[...page].png': 'Drawing social cards',
  '/logs/[slug]': 'Writing logs',
};

export interface BuildResult {
  logs: LogEntry[];
  /** How many logs and pages of the manual were left out as drafts. */
  drafts: number;
  warnings: string[];
}

/** Builds the site and its search index. `out` is not touched unless all of that succeeds. */
export async function buildSite(
  settings: SiteSettings,
  out: string,
  report: Report = () => {},
): Promise<BuildResult> {
  const destination = resolve(out);
  report('Reading the logs');
  const logs = listLogs(settings.logs);
  const countPage = pageCounter(logs.length, report);
  // A log with pictures is rendered twice.
  const broken = new Set<string>();
  const noteBroken = (warning: unknown): void => void broken.add(warning as string);
  const startedIn = process.cwd();
  // Astro runs what it compiles from its output folder, so that must be where our packages resolve.
  const scratch = join(settings.packageRoot, '.astro');
  mkdirSync(scratch, { recursive: true });
  const outDir = mkdtempSync(join(scratch, 'site-'));
  try {
    process.chdir(settings.packageRoot);
    subscribe(pageChannel.name, countPage);
    subscribe(brokenFences.name, noteBroken);
    report('Compiling the site');
    await build({ ...astroConfig(settings), outDir, configFile: false, logLevel: 'error' });
    await indexForSearch(outDir, report);
    writeSitemap(outDir, settings);
    await prepareOffline(outDir, settings.packageRoot);
    publish(outDir, destination);
  } finally {
    unsubscribe(pageChannel.name, countPage);
    unsubscribe(brokenFences.name, noteBroken);
    process.chdir(startedIn);
    rmSync(outDir, { recursive: true, force: true });
  }
  const warnings = [...omissions(settings.logs), ...broken, ...(await unknownSymbols(settings))];
  return { logs, drafts: countDrafts(settings, logs), warnings };
}

function countDrafts(settings: SiteSettings, logs: LogEntry[]): number {
  const published = new Set([...logs, ...listManual(settings.docs)].map(({ path }) => path));
  // A raw transcript cannot be a draft, and an empty log has a warning of its own.
  const couldBeDraft = (path: string): boolean =>
    LOG_FILE.test(path) && !TRANSCRIPT_FILE.test(path) && statSync(path).size > 0;
  return [
    ...filesIn(settings.logs).filter(couldBeDraft),
    ...filesIn(settings.docs).filter((path) => MANUAL_FILE.test(path)),
  ].filter((path) => !published.has(path)).length;
}

/** Counts off the files that there is one of for each log, which are what takes the time. */
function pageCounter(total: number, report: Report): (route: unknown) => void {
  const counts = new Map<string, number>();
  return (route) => {
    const task = LONG_TASKS[route as string];
    if (!task) return;
    const done = Math.min((counts.get(task) ?? 0) + 1, total);
    counts.set(task, done);
    if (total > 0) report(task, { done, total });
  };
}
