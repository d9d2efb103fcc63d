import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Runs the compiled `anchor` command. */
export function anchor(args: string[], cwd = root) {
  return spawnSync(process.execPath, [`${root}lib/anchor.js`, ...args], { cwd, encoding: 'utf8' });
}
