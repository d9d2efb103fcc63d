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
import { dirname, join, relative, sep } from 'node:path';
import { FileError, readText } from '../../playground/headless/text-file';
import { filesIn, isInside } from './files';

/** Lists what the last build wrote, which is all that the next may replace. */
const MANIFEST = '.anchor-files';

/** Moves a built site into `out`, in place of the last one. Any other file there is left alone. */
export function publish(built: string, out: string): void {
  if (existsSync(out) && !statSync(out).isDirectory())
    throw new FileError(out, 'this is not a folder');
  const manifest = join(out, MANIFEST);
  const previous = new Set(existsSync(manifest) ? readText(manifest).split('\n') : []);
  const names = filesIn(built).map((path) => relative(built, path).split(sep).join('/'));

  const foreign = names.find((name) => !previous.has(name) && existsSync(join(out, name)));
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
