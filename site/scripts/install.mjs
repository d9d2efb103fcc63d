// Installs the dependencies if they are missing or out of date, so that a fresh clone needs one command.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const stamp = 'node_modules/.anchor-lock';
const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lock) {
  // Its output goes to stderr, since the command that follows may be piped.
  execSync('npm install --include=dev --no-audit --no-save', { stdio: ['ignore', 2, 2] });
  writeFileSync(stamp, lock);
}
