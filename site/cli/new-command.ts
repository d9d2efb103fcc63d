import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import * as z from 'zod/mini';
import { FileError, readJson } from '../../playground/headless/text-file';
import { CONFIG_FILE } from '../build/config-file';
import { filesIn, pathFrom } from '../build/files';
import { loadSettings, packageRoot, type SiteFlags } from '../build/settings';
import { localDate } from '../logs/dates';
import { packSelf } from './pack-self';

const PACKAGE = 'anchor-playground';
const MANIFEST = 'package.json';

type Files = Record<string, string | Uint8Array>;

export interface NewFlags extends Pick<SiteFlags, 'address' | 'base'> {
  title?: string;
}

/** Starts a site in a folder. It only ever adds files. */
export function newSite(folder: string, flags: NewFlags): void {
  const has = (name: string): boolean => existsSync(join(folder, name));
  if (has('.') && !statSync(folder).isDirectory())
    throw new FileError(folder, 'this is not a folder');
  if (has(CONFIG_FILE))
    throw new FileError(join(folder, CONFIG_FILE), 'there is a site here already');
  // Refuses a bad address or base path before anything is written.
  loadSettings(folder, flags);

  const { files: forNpm, commands } = npmSetUp(folder);
  const files: Files = {
    ...starterContent(folder),
    ...forNpm,
    '.gitignore': 'node_modules/\ndist/\n',
    [CONFIG_FILE]: json({
      title: flags.title ?? titleFrom(basename(resolve(folder))),
      description: 'Logs with examples that run in the page.',
      address: flags.address ?? '',
      base: flags.base ?? '',
    }),
  };
  for (const [name, contents] of Object.entries(files)) {
    const path = join(folder, name);
    if (has(name)) {
      console.log(`Kept  ${path}`);
      continue;
    }
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents, { flag: 'wx' });
    console.log(`Wrote ${path}`);
  }
  const way = relative('.', folder);
  const steps = way ? [`cd ${/^[\w./-]+$/.test(way) ? way : `"${way}"`}`, ...commands] : commands;
  console.log(['\nTo see your site:\n', ...steps].join('\n  '));
}

/** Samples for whichever of the logs, the manual and the games the author has none of. */
function starterContent(folder: string): Files {
  const starter = join(packageRoot(), 'site/starter');
  const today = localDate(new Date())!.slice(0, 10);
  return Object.fromEntries(
    ['logs', 'docs', 'content/games']
      .filter((part) => filesIn(join(folder, part)).length === 0)
      .flatMap((part) => filesIn(join(starter, part)))
      .map((path) => [
        pathFrom(starter, path).replace(/^logs\//, `logs/${today}-`),
        readFileSync(path),
      ]),
  );
}

/**
 * The package is on no registry, where a stranger could take its name. So a site carries the copy
 * that made it, and installs the same on any machine.
 */
function npmSetUp(folder: string): { files: Files; commands: string[] } {
  const manifest = join(folder, MANIFEST);
  // Without --no, npx would fetch whatever package is called `anchor` if ours were missing.
  const direct = 'npx --no -- anchor dev';
  if (existsSync(manifest) && dependsOnUrl(manifest)) return { files: {}, commands: [direct] };

  const { name, bytes } = packSelf(packageRoot());
  const tarball = `vendor/${name}`;
  // Many a .gitignore leaves tarballs out.
  const carried = { [tarball]: bytes, 'vendor/.gitignore': '!*.tgz\n' };
  if (existsSync(manifest))
    return { files: carried, commands: [`npm install ./${tarball}`, direct] };
  const own = json({
    private: true,
    type: 'module',
    scripts: { dev: 'anchor dev', build: 'anchor build', anchor: 'anchor' },
    dependencies: { [PACKAGE]: `file:${tarball}` },
  });
  return { files: { ...carried, [MANIFEST]: own }, commands: ['npm install', 'npm run dev'] };
}

/** Whether the package comes from somewhere that other machines can reach too. */
function dependsOnUrl(manifest: string): boolean {
  const list = z.optional(z.record(z.string(), z.string()));
  const lists = readJson(manifest, z.object({ dependencies: list, devDependencies: list }));
  const source = { ...lists.devDependencies, ...lists.dependencies }[PACKAGE] ?? '';
  return /^(?!(git\+)?file:|npm:)[\w+]{2,}:/.test(source);
}

function titleFrom(name: string): string {
  const words = name.normalize().replace(/[-_]+/g, ' ').trim() || 'Devlog';
  return words.replace(/^./u, (first) => first.toUpperCase());
}

function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
