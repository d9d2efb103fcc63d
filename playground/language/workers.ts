// The page's helpers. Each is downloaded when first asked for, and serves every editor of the page.
import { wrap, type Remote } from 'comlink';
import luaFormatUrl from 'virtual:anchor/language/lua-format.worker.js';
import luaServiceUrl from 'virtual:anchor/language/lua-service.worker.js';
import prettierUrl from 'virtual:anchor/language/prettier.worker.js';
import typesUrl from 'virtual:anchor/language/script-types.json';
import styluaUrl from 'virtual:anchor/language/stylua.wasm';
import typescriptUrl from 'virtual:anchor/language/typescript.worker.js';
import { fetchWasm } from '../sandbox/fetch-whole';
import type { Answerer } from './answers';
import type { formatFile } from './format';
import type { LuaFormatter } from './lua-format.worker';
import type { LuaService } from './lua/service';
import type { ScriptTypes } from './script-types';
import type { Service } from './service';

/** A helper did not arrive. Asking for it again tries again. */
export class DownloadError extends Error {}

export const loadService = lazyWorker(typescriptUrl, async (worker) => {
  const types = (await (await fetch(typesUrl)).json()) as ScriptTypes;
  const service: Remote<Answerer> = await new (wrap<typeof Service>(worker))(types);
  return service;
});

export const loadFormatter = lazyWorker(prettierUrl, async (worker) => {
  const format = wrap<typeof formatFile>(worker);
  // An answer shows that it has arrived.
  await format('empty.json', '', 0);
  return format;
});

export const loadLuaService = lazyWorker(luaServiceUrl, async (worker) => {
  // An export shares this address, which makes it a file of its own, kept offline only for Lua.
  const { default: wasmUrl } = await import('virtual:anchor/language/lua.wasm');
  const wasm = await fetchWasm(wasmUrl);
  const service: Remote<Answerer> = await new (wrap<typeof LuaService>(worker))(wasm);
  return service;
});

export const loadLuaFormatter = lazyWorker(luaFormatUrl, async (worker) => {
  const formatter = wrap<LuaFormatter>(worker);
  await formatter.start(await fetchWasm(styluaUrl));
  return (_file: string, text: string, cursor: number) => formatter.format(text, cursor);
});

function lazyWorker<T>(url: string, connect: (worker: Worker) => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  const load = async (): Promise<T> => {
    const worker = new Worker(url);
    try {
      return await new Promise<T>((resolve, reject) => {
        worker.onerror = reject;
        connect(worker).then(resolve, reject);
      });
    } catch (cause) {
      worker.terminate();
      loading = undefined;
      throw new DownloadError(`${url} could not be loaded`, { cause });
    }
  };
  return () => (loading ??= load());
}
