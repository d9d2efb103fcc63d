import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { FileError, readText } from '../../playground/headless/text-file';
import { filesIn, isInside, pathFrom } from './files';

/** Lists what the last build wrote, which is all that the next may replace. */
const MANIFEST = '.anchor-files';

/** An author's own file of one of these names is kept, in place of ours. */
const DEFAULTS = ['404.html', 'rss.xml', 'sitemap.xml'];

/** Moves a built site into `out`, in place of the last one. Any other file there is left alone. */
export function publish(built: string, out: string): void {
  if (existsSync(out) && !statSync(out).isDirectory())
    throw new FileError(out, 'this is not a folder');
  const manifest = join(out, MANIFEST);
  const previous = new Set(existsSync(manifest) ? readText(manifest).split('\n') : []);
  const isForeign = (name: string): boolean => !previous.has(name) && existsSync(join(out, name));
  for (const name of DEFAULTS.filter(isForeign)) rmSync(join(built, name), { force: true });
  const names = filesIn(built).map((path) => pathFrom(built, path));

  const foreign = names.find(isForeign);
  if (foreign) {
    const problem =
      'the site would overwrite this file, which no build wrote. Move it, or choose another --out';
    throw new FileError(join(out, foreign), problem);
  }
  for (const name of previous) removeWithEmptyFolders(out, join(out, name));
  mkdirSync(out, { recursive: true });
  writeFileSync(manifest, names.join('\n'));
  cpSync(built, out, { recursive: true });
  // GitHub Pages otherwise drops folders whose names start with an underscore.
  writeFileSync(join(out, '.nojekyll'), '', { flag: 'a' });
}

function removeWithEmptyFolders(out: string, file: string): void {
  if (!isInside(out, file) || !statSync(file).isFile()) return;
  rmSync(file);
  let folder = dirname(file);
  for (; isInside(out, folder) && readdirSync(folder).length === 0; folder = dirname(folder)) {
    rmdirSync(folder);
  }
}
