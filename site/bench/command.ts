import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as wait } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Timing } from './measure';

const LOOK_EVERY_MS = 100;
/** The shell knows the processor time of all that it has waited for, and Node does not. */
const TIMED = '"$@" || exit; times >&3';

/** Runs the compiled `anchor` in a folder, and measures it with every process that it starts. */
export async function timeCommand(root: string, folder: string, args: string[]): Promise<Timing> {
  const start = performance.now();
  const command = [process.execPath, join(root, 'lib/anchor.js'), ...args];
  const shell = spawn('sh', ['-c', TIMED, 'sh', ...command], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  const output = Promise.all([text(shell.stderr!), text(shell.stdio[3] as Readable)]);
  let frameMs: number | undefined;
  const ended = once(shell, 'exit').then(() => (frameMs = performance.now() - start));
  let peakMb = 0;
  while (frameMs === undefined) {
    const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
    peakMb = Math.max(peakMb, megabytesUnder(shell.pid!, stdout));
    await Promise.race([ended, wait(LOOK_EVERY_MS)]);
  }
  const [errors, times] = await output;
  if (shell.exitCode !== 0) throw new Error(`anchor ${args.join(' ')} failed:\n${errors}`);
  const cpuMs = [...times.matchAll(/(\d+)m([\d.,]+)s/g)]
    .map(
      ([, minutes, seconds]) => 60_000 * Number(minutes) + 1000 * Number(seconds.replace(',', '.')),
    )
    .reduce((sum, ms) => sum + ms);
  return { cpuMs, frameMs, peakMb };
}

/** The resident memory of a process and its descendants, from lines of id, parent and KiB. */
export function megabytesUnder(top: number, table: string): number {
  const rows = table.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const family = new Set([top]);
  // A set visits what is added to it while it is being walked.
  for (const member of family)
    for (const [id, parent] of rows) if (parent === member) family.add(id);
  return (rows.reduce((sum, [id, , size]) => sum + (family.has(id) ? size : 0), 0) * 1024) / 1e6;
}
