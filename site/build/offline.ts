import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_KEY } from '../../playground/offline/build';
import {
  isHashed,
  isKept,
  isOfLua,
  LIST_FILE,
  PAGE,
  WORKER_FILE,
} from '../../playground/offline/layout';
import type { OfflineList } from '../../playground/offline/layout';
import { bundle } from './bundle-plugin';
import { filesIn, pathFrom } from './files';

/** Adds the service worker to a built site, with the list of what it keeps, and names the build in the page. */
export async function prepareOffline(site: string, packageRoot: string): Promise<void> {
  const files = filesIn(site)
    .map((path) => pathFrom(site, path))
    .filter(isKept);
  const pagePath = join(site, PAGE, 'index.html');
  const page = readFileSync(pagePath, 'utf8');
  const hash = createHash('sha256').update(page);
  for (const file of files) hash.update(file).update(readFileSync(join(site, file)));
  const list: OfflineList = {
    build: hash.digest('hex').slice(0, 16),
    files: files.filter((file) => !isOfLua(file)),
    lua: files.filter(isOfLua),
    integrity: Object.fromEntries(
      files.filter(isHashed).map((file) => [file, integrityOf(join(site, file))]),
    ),
  };

  const meta = `<meta name="${BUILD_KEY}" content="${list.build}">`;
  writeFileSync(pagePath, page.replace('</head>', `${meta}</head>`));
  writeFileSync(join(site, LIST_FILE), JSON.stringify(list));
  const { code } = await bundle(join(packageRoot, 'playground/offline/service-worker.ts'), 'iife');
  writeFileSync(join(site, WORKER_FILE), code);
}

function integrityOf(path: string): string {
  return `sha256-${createHash('sha256').update(readFileSync(path)).digest('base64')}`;
}
