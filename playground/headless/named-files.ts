import { existsSync, readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { isMediaFile } from '../../engine/assets/extras';
import type { Shelf } from '../compiler/lua/used-files';
import { isIgnored } from '../project/folder';
import { readText } from './text-file';

const QUOTED_PATH = /(\b(?:shader|readText)\(\s*)?(['"`])(?:\.\/)?([^'"`\n\\]{1,255}\.\w+)\2/g;

/**
 * The files in a folder that scripts spell out: any image, font or sound, and whatever is given to
 * `shader` or `readText`. None is hidden, linked or outside the folder, as a link would publish it.
 */
export function namedFiles(scripts: string[], folder: string): Set<string> {
  const names = scripts
    .flatMap((code) => [...code.matchAll(QUOTED_PATH)])
    .filter(([, call, , name]) => call || isMediaFile(name))
    .map(([, , , name]) => name);
  const realFolder = realpathSync(folder);
  return new Set(names.filter((name) => isPlainFile(realFolder, name)));
}

/** A folder as a Lua script in it may reach it, with the same files out of reach. */
export function shelfIn(folder: string): Shelf {
  const realFolder = existsSync(folder) ? realpathSync(folder) : folder;
  const startingWith = (prefix: string): string[] => {
    const parent = prefix.slice(0, prefix.lastIndexOf('/') + 1);
    if (parent && !plainStats(realFolder, parent.slice(0, -1))?.isDirectory()) return [];
    if (!existsSync(realFolder)) return [];
    return readdirSync(join(realFolder, parent), { withFileTypes: true })
      .filter(({ name }) => (parent + name).startsWith(prefix) && !isIgnored(name))
      .flatMap((entry) => {
        const name = parent + entry.name;
        // A bare word is too little reason to search all below a folder that starts with it.
        if (entry.isDirectory()) return parent ? startingWith(`${name}/`) : [];
        return entry.isFile() ? name : [];
      })
      .sort();
  };
  return {
    has: (name) => isPlainFile(realFolder, name),
    read: (name) => readText(join(folder, name)),
    startingWith,
  };
}

function isPlainFile(folder: string, name: string): boolean {
  return plainStats(folder, name)?.isFile() ?? false;
}

function plainStats(folder: string, name: string): Stats | undefined {
  const path = join(folder, name);
  if (/(^|\/)[./]/.test(name) || !existsSync(path)) return undefined;
  return realpathSync(path) === path ? statSync(path) : undefined;
}
