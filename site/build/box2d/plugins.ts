import type { Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin } from 'vite';
import { trimmedBox2D } from './trimmed';

const ID = 'virtual:anchor/box2d';

/** Gives a bundle the trimmed bindings. They work with the whole WebAssembly too. */
export function gluePlugin(packageRoot: string): EsbuildPlugin {
  return {
    name: 'box2d',
    setup({ onLoad }) {
      onLoad({ filter: /[\\/]Box2D\.js$/ }, () => ({ contents: trimmedBox2D(packageRoot).glue }));
    },
  };
}

/** Makes `virtual:anchor/box2d` the address of the trimmed WebAssembly. */
export function wasmPlugin(packageRoot: string): Plugin {
  return {
    name: 'anchor:box2d',
    resolveId: (source) => (source === ID ? `\0${ID}` : undefined),
    load(id, options) {
      if (id !== `\0${ID}`) return;
      if (options?.ssr) return 'export default "";';
      const { wasm, sources } = trimmedBox2D(packageRoot);
      if (this.environment.mode === 'dev') {
        for (const source of sources) this.addWatchFile(source);
        return `export default "data:application/wasm;base64,${Buffer.from(wasm).toString('base64')}";`;
      }
      const asset = this.emitFile({ type: 'asset', name: 'Box2D.wasm', source: wasm });
      return `export default "__VITE_ASSET__${asset}__";`;
    },
  };
}
