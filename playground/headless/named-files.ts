import { existsSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isMediaFile } from '../../engine/assets/extras';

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

function isPlainFile(folder: string, name: string): boolean {
  const path = join(folder, name);
  if (/(^|\/)[./]/.test(name) || !existsSync(path)) return false;
  return realpathSync(path) === path && statSync(path).isFile();
}
