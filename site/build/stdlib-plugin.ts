import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

/** Packages that only stand in for what every browser has. */
const BUILT_IN: Record<string, string> = {
  'array-float64': 'Float64Array',
  'array-uint8': 'Uint8Array',
  'array-uint16': 'Uint16Array',
  'array-uint32': 'Uint32Array',
  'utils-define-property': 'Object.defineProperty',
};

/**
 * Bundles stdlib's hundreds of small CommonJS files as ES modules, which need no wrapper each, and
 * without its polyfills. The arithmetic is untouched.
 */
export const stdlibPlugin: Plugin = {
  name: 'stdlib',
  setup(build) {
    build.onLoad({ filter: /[\\/]@stdlib[\\/].*\.js$/ }, ({ path }) => {
      const builtIn = BUILT_IN[/.*@stdlib[\\/]([^\\/]+)/.exec(path)![1]];
      if (builtIn) return { contents: `export default ${builtIn};` };
      const contents = readFileSync(path, 'utf8')
        .replace(/^var (\w+) = require\( ('.+') \);/gm, 'import $1 from $2;')
        .replace(
          /^var (\w+) = require\( ('.+') \)(\.\w+);/gm,
          'import $1_ from $2; var $1 = $1_$3;',
        )
        .replace(/^module\.exports = (\w+);/m, 'export default $1;');
      return { contents };
    });
  },
};
