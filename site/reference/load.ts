// TypeDoc and TypeScript take seconds, so they are imported only when their result is not on disk.
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import type { Project } from '../../playground/project/project';
import { filesIn } from '../build/files';
import { listManual } from '../build/manual';
import type { SiteSettings } from '../build/settings';
import { cached, hashOf } from './cache';
import type { Entry } from './model';
import { Reference } from './reference';
import type { Usage } from './usage';

type Settings = Pick<SiteSettings, 'packageRoot' | 'docs' | 'base'>;

let last: { stamp: string; reference: Promise<Reference | undefined> } | undefined;

/** The reference as the files now are. A site in which no page has `symbols` has none. */
export function loadReference(settings: Settings): Promise<Reference | undefined> {
  const files = [...filesIn(settings.docs), ...inputsOf(settings.packageRoot)];
  const stamp = hashOf([settings, files.map((path) => [path, statSync(path).mtimeMs])]);
  if (last?.stamp !== stamp) last = { stamp, reference: readReference(settings) };
  return last.reference;
}

async function readReference(settings: Settings): Promise<Reference | undefined> {
  const pages = listManual(settings.docs).filter(({ symbols }) => symbols.length > 0);
  if (pages.length === 0) return undefined;
  return new Reference(await loadApi(settings.packageRoot), pages, settings.base);
}

/** A line for each name in a page's `symbols` that the engine does not export. */
export async function unknownSymbols(settings: Settings): Promise<string[]> {
  const reference = await loadReference(settings);
  return listManual(settings.docs).flatMap(({ path, symbols }) =>
    symbols
      .filter((name) => reference?.named([name]).length === 0)
      .map((name) => `${path}: "${name}" is left out, since the engine exports no such symbol`),
  );
}

export function loadApi(packageRoot: string): Promise<Entry[]> {
  return cached(cacheOf(packageRoot), `api-${versionOf(packageRoot)}`, async () =>
    (await import('./extract')).extractApi(entryOf(packageRoot)),
  );
}

/** What each of these projects uses of the API. */
export function loadUsage(packageRoot: string, projects: Project[]): Promise<Usage[]> {
  const files = projects.map((project) => project.files);
  const key = `usage-${hashOf([versionOf(packageRoot), files])}`;
  return cached(cacheOf(packageRoot), key, async () =>
    (await import('./usage')).findUsage(entryOf(packageRoot), await loadApi(packageRoot), files),
  );
}

const cacheOf = (packageRoot: string): string => join(packageRoot, '.astro/reference');
const entryOf = (packageRoot: string): string => join(packageRoot, 'engine/api.ts');

/** The engine, and the code that reads it. */
function inputsOf(packageRoot: string): string[] {
  return ['engine', 'site/reference']
    .flatMap((folder) => filesIn(join(packageRoot, folder)))
    .filter((path) => /(?<!\.test|\.spec)\.ts$/.test(path));
}

function versionOf(packageRoot: string): string {
  const require = createRequire(join(packageRoot, 'package.json'));
  const tools = ['typedoc', 'typescript'].map(
    (name) => (require(`${name}/package.json`) as { version: string }).version,
  );
  const sources = inputsOf(packageRoot).map((path) => [
    relative(packageRoot, path),
    readFileSync(path, 'utf8'),
  ]);
  return hashOf([tools, sources]);
}
