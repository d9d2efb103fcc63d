import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import {
  SCRIPT_OPTIONS,
  TYPES_FOLDER,
  type ScriptTypes,
} from '../../playground/language/script-types';

const ID = 'virtual:anchor/script-types';

/** Gives the editor the address of one file with all the types that it checks scripts against. */
export function scriptTypesPlugin(packageRoot: string): Plugin {
  return {
    name: 'anchor:script-types',
    resolveId: (source) => (source === ID ? `\0${ID}` : undefined),
    load(id, options) {
      if (id !== `\0${ID}`) return;
      if (options?.ssr) return 'export default "";';
      const source = JSON.stringify(readScriptTypes(packageRoot));
      if (this.environment.mode === 'dev') {
        return `export default URL.createObjectURL(new Blob([${JSON.stringify(source)}]));`;
      }
      const asset = this.emitFile({ type: 'asset', name: 'script-types.json', source });
      return `export default "__VITE_ASSET__${asset}__";`;
    },
  };
}

/** The engine's declarations, and those of the language with all that they refer to. */
export function readScriptTypes(packageRoot: string): ScriptTypes {
  const { resolve } = createRequire(join(packageRoot, 'package.json'));
  const types: ScriptTypes = {};
  for (const name of ['api.d.ts', 'globals.d.ts']) {
    types[TYPES_FOLDER + name] = readFileSync(join(packageRoot, 'lib/engine', name), 'utf8');
  }
  // A set visits what is added to it while it is being walked.
  const libraries = new Set(SCRIPT_OPTIONS.lib.map((name) => name.toLowerCase()));
  for (const library of libraries) {
    const name = `lib.${library}.d.ts`;
    const text = readFileSync(resolve(`typescript/lib/${name}`), 'utf8');
    types[TYPES_FOLDER + name] = text;
    for (const [, other] of text.matchAll(/<reference lib="(.+?)"/g)) libraries.add(other);
  }
  return types;
}
