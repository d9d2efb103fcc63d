// Compiles the CLI into lib/, so that it works installed, with no TypeScript toolchain.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';

const { outputFiles } = await build({
  entryPoints: { anchor: 'site/cli/main.ts' },
  outdir: 'lib',
  write: false,
  bundle: true,
  splitting: true,
  // Error messages name the engine's classes.
  keepNames: true,
  loader: { '.lua': 'text' },
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
});

// Files that are up to date are left alone, since another command may be running from them.
mkdirSync('lib', { recursive: true });
for (const { path, text } of outputFiles) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
  writeFileSync(path, text, { mode: 0o755 });
}
const compiled = readdirSync('lib').filter((name) => name.endsWith('.js'));
for (const file of compiled.map((name) => resolve('lib', name))) {
  if (!outputFiles.some(({ path }) => path === file)) rmSync(file, { force: true });
}
