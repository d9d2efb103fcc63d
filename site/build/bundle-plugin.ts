import { basename, dirname, extname, resolve } from 'node:path';
import { build, transform, type Format } from 'esbuild';
import type { Plugin } from 'vite';
import { END_MARK } from '../../playground/sandbox/fetch-whole';
import { gluePlugin } from './box2d/plugins';
import { stdlibPlugin } from './stdlib-plugin';
import { dropUnseenNames } from './unseen-names';

const SUFFIX = /\?(bundle|module)$/;
const PREFIX = '\0bundle:';
/** Keeps other plugins from taking the module for TypeScript. */
const TAIL = '.url';
const target = 'es2022';

/**
 * Makes `import url from './module.ts?bundle'` the address of one self-contained classic script,
 * and `?module` of one such ES module. The sandbox can fetch nothing, and Vite's own workers are self-contained only in a build.
 */
export function bundlePlugin(): Plugin {
  let serving = false;
  return {
    name: 'anchor:bundle',
    enforce: 'pre',
    configResolved({ command }) {
      serving = command === 'serve';
    },
    resolveId(source, importer) {
      if (!SUFFIX.test(source) || !importer) return;
      return PREFIX + resolve(dirname(importer), source.replace(SUFFIX, ':$1')) + TAIL;
    },
    async load(id, options) {
      if (!id.startsWith(PREFIX)) return;
      if (options?.ssr) return 'export default "";';
      const [entry, kind] = id.slice(PREFIX.length, -TAIL.length).split(/:(?=\w+$)/);
      const { code: text, inputs } = await bundle(entry, kind === 'module' ? 'esm' : 'iife');
      const code = text + END_MARK;
      if (serving) {
        for (const input of inputs) if (!input.includes('node_modules')) this.addWatchFile(input);
        return `export default URL.createObjectURL(new Blob([${JSON.stringify(code)}]));`;
      }
      const name = `${basename(entry, extname(entry))}.js`;
      return `export default "__VITE_ASSET__${this.emitFile({ type: 'asset', name, source: code })}__";`;
    },
  };
}

/** One script that holds a module and its imports, and the files that it was made of. */
export async function bundle(
  entry: string,
  format: Format,
): Promise<{ code: string; inputs: string[] }> {
  const isSandbox = basename(entry).startsWith('sandbox-');
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    absWorkingDir: dirname(entry),
    bundle: true,
    write: false,
    metafile: true,
    format,
    target,
    minify: !isSandbox,
    // A script's console shows the engine's class names. Elsewhere they only hinder tree shaking.
    keepNames: isSandbox,
    plugins: [stdlibPlugin, ...(isSandbox ? [gluePlugin(resolve(entry, '../../..'))] : [])],
    loader: { '.lua': 'text', '.wasm': 'binary' },
    // The credits page carries the licences.
    legalComments: 'none',
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true, alwaysStrict: true } },
    // Box2D's loader has a branch for Node.
    define: { process: 'undefined' },
    external: ['fs', 'path'],
  });
  // A module that a package leaves out in browsers is listed too, and is no file.
  const inputs = Object.keys(metafile.inputs).filter((path) => !path.startsWith('(disabled):'));
  const [{ text }] = outputFiles;
  const code = isSandbox
    ? (await transform(dropUnseenNames(text), { target, minify: true })).code
    : text;
  return { code, inputs: inputs.map((path) => resolve(dirname(entry), path)) };
}
