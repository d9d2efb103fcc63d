import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

let compiled: WebAssembly.Module | undefined;

/** wasmoon's WebAssembly, from its package. */
export function luaModule(): WebAssembly.Module {
  const { resolve } = createRequire(import.meta.url);
  return (compiled ??= new WebAssembly.Module(readFileSync(resolve('wasmoon/dist/glue.wasm'))));
}
