// TypeDoc and TypeScript take seconds, so they are imported only when their result is not on disk.
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { luaSubjects } from '../../engine/lua/catalogue';
import type { Project } from '../../playground/project/project';
import { filesIn } from '../build/files';
import { listManual } from '../build/manual';
import type { SiteSettings } from '../build/settings';
import { cached, hashOf } from './cache';
import { LuaReference } from './lua-reference';
import type { Entry } from './model';
import { Reference } from './reference';
import type { Usage } from './usage';

type Settings = Pick<SiteSettings, 'packageRoot' | 'docs' | 'base'>;

let last: { stamp: string; reference: Promise<Reference | undefined> } | undefined;

/** The reference as the files now are. A site in which no page has `symbols` or `lua` has none. */
export function loadReference(settings: Settings): Promise<Reference | undefined> {
  const files = [...filesIn(settings.docs), ...inputsOf(settings.packageRoot)];
  const stamp = hashOf([settings, files.map((path) => [path, statSync(path).mtimeMs])]);
  if (last?.stamp !== stamp) last = { stamp, reference: readReference(settings) };
  return last.reference;
}

async function readReference(settings: Settings): Promise<Reference | undefined> {
  const manual = listManual(settings.docs);
  const pages = manual.filter(({ symbols }) => symbols.length > 0);
  const lua = new LuaReference(luaSubjects, manual, settings.base);
  if (pages.length === 0 && lua.entries.length === 0) return undefined;
  return new Reference(await loadApi(settings.packageRoot), pages, settings.base, lua);
}

/** A line for each name in a page's `symbols` that the engine does not export, or unknown `lua`. */
export async function unknownSymbols(settings: Settings): Promise<string[]> {
  const reference = await loadReference(settings);
  const subjects = luaSubjects.map(({ slug }) => slug);
  return listManual(settings.docs).flatMap(({ path, symbols, lua }) => [
    ...symbols
      .filter((name) => reference?.named([name]).length === 0)
      .map((name) => `${path}: "${name}" is left out, since the engine exports no such symbol`),
    ...(lua === '' || subjects.includes(lua)
      ? []
      : [`${path}: "${lua}" is left out, since Lua's subjects are ${subjects.join(', ')}`]),
  ]);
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
