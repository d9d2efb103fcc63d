import { existsSync, readdirSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import type { Shelf } from '../compiler/lua/used-files';
import { isIgnored } from '../project/folder';
import { readText } from './text-file';

/** What a Lua script can reach in a folder: nothing hidden, linked or outside it, as a link would publish that. */
export function shelfIn(folder: string): Shelf {
  const listings = new Map<string, Dirent[]>();
  /** A subfolder's path ends in a slash. */
  const entriesOf = (parent: string): Dirent[] => {
    const path = join(folder, parent);
    if (!listings.has(parent)) {
      const all = existsSync(path) ? readdirSync(path, { withFileTypes: true }) : [];
      listings.set(
        parent,
        all.filter(({ name }) => !isIgnored(name)),
      );
    }
    return listings.get(parent)!;
  };

  /** Follows only what is listed, so no spelling of a path can lead anywhere else. */
  const locate = (path: string): string | undefined => {
    let real = '';
    for (const [, part, slash] of path.matchAll(/(?=.)([^/]*)(\/?)/g)) {
      const entries = entriesOf(real).filter((it) => (slash ? it.isDirectory() : it.isFile()));
      const entry =
        entries.find(({ name }) => name === part) ??
        entries.find(({ name }) => name.normalize().toLowerCase() === part.toLowerCase());
      if (!entry) return undefined;
      real += entry.name + slash;
    }
    return real;
  };

  const startingWith = (prefix: string): string[] => {
    const split = prefix.lastIndexOf('/') + 1;
    const parent = locate(prefix.slice(0, split));
    if (parent === undefined) return [];
    return entriesOf(parent)
      .filter(({ name }) => name.toLowerCase().startsWith(prefix.slice(split).toLowerCase()))
      .flatMap((entry) => {
        if (entry.isFile()) return parent + entry.name;
        // A bare word is too little reason to search all below a folder that starts with it.
        return parent && entry.isDirectory() ? startingWith(`${parent}${entry.name}/`) : [];
      })
      .sort();
  };

  return {
    find: (name) => (/[^/]$/.test(name) ? locate(name) : undefined),
    read: (name) => readText(join(folder, name)),
    startingWith,
  };
}
