import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type TypeScript from 'typescript';
import { importCandidates } from '../../playground/compiler/imports';
import { usedScripts } from '../../playground/compiler/lua/used-files';
import { shelfIn } from '../../playground/headless/disk-shelf';
import { readText } from '../../playground/headless/text-file';
import { isInside } from '../build/files';

/**
 * A fence's code, with every script of the content folder that it imports. An import that leads
 * nowhere, or to a hidden file or out of the folder, is left for the player to report.
 */
export function withImports(main: string, code: string, content: string): Record<string, string> {
  if (main.endsWith('.lua')) return withRequired(main, code, content);
  const files = new Map([[main, code]]);
  const isScript = (name: string): boolean => {
    const path = join(content, name);
    return !/(^|\/)\./.test(name) && isInside(content, path) && statSync(path).isFile();
  };
  // A map visits what is added to it while it is being walked.
  for (const [file, text] of files) {
    for (const specifier of specifiersIn(text)) {
      const name = importCandidates(specifier, file)?.find((it) => files.has(it) || isScript(it));
      if (name && !files.has(name)) files.set(name, readText(join(content, name)));
    }
  }
  return Object.fromEntries(files);
}

function withRequired(main: string, code: string, content: string): Record<string, string> {
  const shelf = shelfIn(content);
  const read = (name: string): string => (name === main ? code : shelf.read(name));
  return Object.fromEntries(
    usedScripts(main, { ...shelf, read }).map((name) => [name, read(name)]),
  );
}

/** Our compiler would miss those that bring only types, which a reader wants to see too. */
function specifiersIn(code: string): string[] {
  if (!/['"]\.\.?\//.test(code)) return [];
  // Loaded only here, since it takes a third of a second.
  const { preProcessFile } = createRequire(import.meta.url)('typescript') as typeof TypeScript;
  return preProcessFile(code, true, true).importedFiles.map(({ fileName }) => fileName);
}
