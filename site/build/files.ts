import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, extname, isAbsolute, join, relative, sep } from 'node:path';
import { FileError } from '../../playground/headless/text-file';

export { slugOf } from '../../playground/project/file-name';

/** Every file below a folder, in order, leaving out hidden ones. A missing folder has none. */
export function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => !/^(\.|node_modules$|__MACOSX$)/.test(name))
    .sort()
    .flatMap((name) => {
      const path = join(folder, name);
      return statSync(path).isDirectory() ? filesIn(path) : [path];
    });
}

/** The way from a folder to a file, with forward slashes on any system. */
export function pathFrom(folder: string, file: string): string {
  return relative(folder, file).split(sep).join('/');
}

/** Whether `path` exists and, with links followed, lies below `folder`. */
export function isInside(folder: string, path: string): boolean {
  if (!existsSync(folder) || !existsSync(path)) return false;
  const way = relative(realpathSync(folder), realpathSync(path));
  return way !== '' && way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** A file's name without its folder or extension. */
export function nameOf(path: string): string {
  return basename(path, extname(path)).normalize();
}

/** Two files with one address would hide each other, so that is an error. */
export function checkSlugs(pages: readonly { slug: string; path: string }[]): void {
  const pathOfSlug = new Map<string, string>();
  for (const { slug, path } of pages) {
    const other = pathOfSlug.get(slug);
    if (slug === '')
      throw new FileError(path, 'its name needs a letter or digit to make an address');
    if (other)
      throw new FileError(path, `it has the same address, "${slug}", as ${other}. Rename one`);
    pathOfSlug.set(slug, path);
  }
}
