// Takes the site's pictures: `npm run pictures` for all, or `npm run pictures NAME…` for some.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const outfile = resolve('.astro/pictures.mjs');
await build({
  entryPoints: ['site/testing/studio/pictures.ts'],
  outfile,
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  logLevel: 'warning',
});
const { takePictures } = await import(pathToFileURL(outfile).href);
await takePictures(process.cwd(), process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
