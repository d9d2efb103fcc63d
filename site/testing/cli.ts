import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Runs the compiled `anchor` command. Its colours are left out: Astro adds them even to a pipe if `CI` is set. */
export function anchor(args: string[], cwd = root) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [`${root}lib/anchor.js`, ...args],
    { cwd, encoding: 'utf8' },
  );
  return {
    status,
    stdout: stripVTControlCharacters(stdout),
    stderr: stripVTControlCharacters(stderr),
  };
}
