// Fuzzes the parsers: `npm run fuzz`, or `npm run fuzz -- --help` for its options.
import { buildSync } from 'esbuild';

buildSync({
  entryPoints: ['site/testing/fuzz/main.ts'],
  outfile: '.astro/fuzz/main.mjs',
  format: 'esm',
  platform: 'node',
  loader: { '.lua': 'text' },
  packages: 'external',
  bundle: true,
});
await import('../../.astro/fuzz/main.mjs');
