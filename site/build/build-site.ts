import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build } from 'astro';
import * as pagefind from 'pagefind';
import { listLogs, omissions, type LogEntry } from '../logs/catalogue';
import { unknownSymbols } from '../reference/load';
import { writeSitemap } from '../social/sitemap';
import { astroConfig } from './astro-config';
import { prepareOffline } from './offline';
import { publish } from './publish';
import type { SiteSettings } from './settings';

export interface BuildResult {
  logs: LogEntry[];
  warnings: string[];
}

/** Builds the site and its search index. `out` is not touched unless all of that succeeds. */
export async function buildSite(settings: SiteSettings, out: string): Promise<BuildResult> {
  const destination = resolve(out);
  const logs = listLogs(settings.logs);
  const startedIn = process.cwd();
  // Astro runs what it compiles from its output folder, so that must be where our packages resolve.
  const scratch = join(settings.packageRoot, '.astro');
  mkdirSync(scratch, { recursive: true });
  const outDir = mkdtempSync(join(scratch, 'site-'));
  try {
    process.chdir(settings.packageRoot);
    await build({ ...astroConfig(settings), outDir, configFile: false, logLevel: 'error' });
    await indexForSearch(outDir);
    writeSitemap(outDir, settings);
    await prepareOffline(outDir, settings.packageRoot);
    publish(outDir, destination);
  } finally {
    process.chdir(startedIn);
    rmSync(outDir, { recursive: true, force: true });
  }
  return { logs, warnings: [...omissions(settings.logs), ...(await unknownSymbols(settings))] };
}

async function indexForSearch(site: string): Promise<void> {
  const orThrow = <Result extends { errors: string[] }>(result: Result): Result => {
    if (result.errors.length > 0) throw new Error(`Pagefind failed: ${result.errors.join('; ')}`);
    return result;
  };
  try {
    const index = orThrow(await pagefind.createIndex()).index!;
    orThrow(await index.addDirectory({ path: site }));
    for (const { path, content } of orThrow(await index.getFiles()).files) {
      // The site has a search dialog of its own.
      if (/-ui\.|-highlight\./.test(path)) continue;
      const file = join(site, 'pagefind', path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    }
  } finally {
    await pagefind.close();
  }
}
