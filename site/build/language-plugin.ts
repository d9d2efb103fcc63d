import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, extname, join } from 'node:path';
import type { Plugin } from 'vite';
import {
  SCRIPT_OPTIONS,
  TYPES_FOLDER,
  type ScriptTypes,
} from '../../playground/language/script-types';
import { bundle } from './bundle-plugin';
import type { SiteSettings } from './settings';

const PREFIX = 'virtual:anchor/language/';
const TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
};

/**
 * Makes `virtual:anchor/language/NAME` the address of one of the editor's large downloads.
 * The dev server makes each only when it is asked for, so that an editor opens without them.
 */
export function languagePlugin({ packageRoot, base }: SiteSettings): Plugin {
  const worker = (name: string) => async (): Promise<string> =>
    (await bundle(join(packageRoot, `playground/language/${name}.worker.ts`), 'iife')).code;
  const { resolve } = createRequire(join(packageRoot, 'package.json'));
  const file = (path: string) => async (): Promise<Buffer> => readFileSync(resolve(path));
  // What only Lua projects need has `lua` in its name, by which the offline cache knows it.
  const makers: Record<string, () => Promise<string | Buffer>> = {
    'typescript.worker.js': worker('typescript'),
    'prettier.worker.js': worker('prettier'),
    'script-types.json': async () => JSON.stringify(readScriptTypes(packageRoot)),
    'lua-service.worker.js': worker('lua-service'),
    'lua.wasm': file('wasmoon/dist/glue.wasm'),
    'lua-format.worker.js': worker('lua-format'),
    'stylua.wasm': file('@johnnymorganz/stylua/stylua_lib_bg.wasm'),
  };
  return {
    name: 'anchor:language',
    // The ending keeps other plugins from reading a `.json` as JSON.
    resolveId: (source) => (source.startsWith(PREFIX) ? `\0${source}.address` : undefined),
    async load(id, options) {
      if (!id.startsWith(`\0${PREFIX}`)) return;
      const name = basename(id, '.address');
      if (options?.ssr || this.environment.mode === 'dev')
        return `export default ${JSON.stringify(`${base}@language/${name}`)};`;
      const asset = this.emitFile({ type: 'asset', name, source: await makers[name]() });
      return `export default "__VITE_ASSET__${asset}__";`;
    },
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const name = Object.keys(makers).find((it) => request.url?.endsWith(`/@language/${it}`));
        if (!name) return next();
        response.setHeader('Content-Type', TYPES[extname(name)]);
        makers[name]().then((text) => response.end(text), next);
      });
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
