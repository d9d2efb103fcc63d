// Compiles the engine into lib/engine/: a module with its types, and the globals of a script.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { generateDtsBundle } from 'dts-bundle-generator';
import { build } from 'esbuild';

const OUT = 'lib/engine';

// A script has no DOM, so its globals are declared apart from the module's `start`.
const entries = ['engine/index.ts', 'engine/api.ts'].map((filePath) => ({
  filePath,
  output: { exportReferencedTypes: false, noBanner: true },
}));
const [moduleTypes, scriptTypes] = generateDtsBundle(entries, {
  preferredConfigPath: 'engine/tsconfig.types.json',
});

rmSync(OUT, { recursive: true, force: true });
await build({
  entryPoints: ['engine/index.ts'],
  outdir: OUT,
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'es2022',
  minify: true,
  // Error messages name a script's classes, and the console shows the engine's.
  keepNames: true,
  legalComments: 'linked',
  loader: { '.wasm': 'binary' },
  // Box2D's loader has a branch for Node.
  define: { process: 'undefined' },
  external: ['fs', 'path'],
  logLevel: 'warning',
});
writeFileSync(join(OUT, 'index.d.ts'), moduleTypes);
writeFileSync(join(OUT, 'api.d.ts'), scriptTypes);
writeFileSync(join(OUT, 'globals.d.ts'), declareGlobals(exportedNames('engine/api.ts')));

function declareGlobals(names) {
  return `import * as api from './api.js';

declare global {
${names.map((name) => `  export import ${name} = api.${name};`).join('\n')}

  /** Prints to the player's console, or to the terminal under \`anchor run\`. */
  const console: Record<
    'log' | 'info' | 'debug' | 'dir' | 'table' | 'trace' | 'warn' | 'error' | 'assert',
    (...values: unknown[]) => void
  >;
  /** Milliseconds of game time. */
  const performance: { now(): number };
}
`;
}

/** An api.ts holds nothing but re-exports. */
function exportedNames(file) {
  const exports = readFileSync(file, 'utf8').matchAll(/(?:\{([^}]*)\}|\*) from '(.*)'/g);
  return [...exports].flatMap(([, list, from]) =>
    list ? list.match(/\w+(?=\s*(,|$))/g) : exportedNames(join(dirname(file), `${from}.ts`)),
  );
}
