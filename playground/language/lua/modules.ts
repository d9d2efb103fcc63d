import type { SyntaxNode } from '@lezer/common';
import { isFramework, moduleCandidates } from '../../../engine/lua/modules';
import { callTaking, type LuaFile } from './tree';

/** Which of a project's files `require(name)` means. */
export function requiredFile(name: string, files: string[]): string | undefined {
  return moduleCandidates(name).find((file) => files.includes(file));
}

/** The shortest name that `require` finds a file by. One with a dot in its name has none. */
export function moduleName(file: string, files: string[]): string | undefined {
  return [/\/init\.lua$/, /\.lua$/]
    .map((ending) => file.replace(ending, '').replaceAll('/', '.'))
    .find((name) => requiredFile(name, files) === file);
}

/** Whether a string is given to `require`, directly or through `pcall`. */
export function isRequired(file: LuaFile, string: SyntaxNode): boolean {
  const call = callTaking(string);
  const lead = call ? file.text.slice(call.from, string.from) : '';
  return /^(require\s*\(?|pcall\s*\(\s*require\s*,)\s*$/.test(lead);
}

/** A game's own copy of the framework is never run, so its names are not the game's. */
export function canRun(file: string): boolean {
  return file.endsWith('.lua') && !isFramework(file);
}
