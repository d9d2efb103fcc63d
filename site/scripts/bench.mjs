// Runs the benchmark: `npm run bench`, with `-- --json` for other tools, and `-- SCENE…` or `-- --all`.
import { buildSync } from 'esbuild';

buildSync({
  entryPoints: { bench: 'site/bench/main.ts' },
  outdir: '.astro',
  outExtension: { '.js': '.mjs' },
  format: 'esm',
  platform: 'node',
  loader: { '.lua': 'text' },
  packages: 'external',
  bundle: true,
});
try {
  const { bench } = await import('../../.astro/bench.mjs');
  console.log(await bench(process.cwd(), process.argv.slice(2)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
