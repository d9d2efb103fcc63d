// Compiles the engine's types into lib/engine/: as a module, and as the globals of a script.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { generateDtsBundle } from 'dts-bundle-generator';

const OUT = 'lib/engine';

const entry = {
  filePath: 'engine/index.ts',
  output: { exportReferencedTypes: false, noBanner: true },
};
const [types] = generateDtsBundle([entry], { preferredConfigPath: 'engine/tsconfig.types.json' });
mkdirSync(OUT, { recursive: true });
writeFileSync(join(OUT, 'index.d.ts'), types);
writeFileSync(join(OUT, 'globals.d.ts'), declareGlobals(exportedNames('engine/api.ts')));

function declareGlobals(names) {
  return `import * as api from './index.js';

declare global {
${names.map((name) => `  export import ${name} = api.${name};`).join('\n')}

  /** Prints to the player's console, or to the terminal under \`anchor run\`. */
  const console: Record<'log' | 'info' | 'debug' | 'warn' | 'error', (...values: unknown[]) => void>;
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
