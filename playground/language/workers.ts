// The page's two helpers. Each is downloaded when first asked for, and serves every editor of the page.
import { wrap, type Remote } from 'comlink';
import prettierUrl from 'virtual:anchor/language/prettier.worker.js';
import typesUrl from 'virtual:anchor/language/script-types.json';
import typescriptUrl from 'virtual:anchor/language/typescript.worker.js';
import type { formatFile } from './format';
import type { ScriptTypes } from './script-types';
import type { Service } from './service';

/** A helper did not arrive. Asking for it again tries again. */
export class DownloadError extends Error {}

export const loadService = lazyWorker(typescriptUrl, async (worker) => {
  const types = (await (await fetch(typesUrl)).json()) as ScriptTypes;
  const service: Remote<Service> = await new (wrap<typeof Service>(worker))(types);
  return service;
});

export const loadFormatter = lazyWorker(prettierUrl, async (worker) => {
  const format = wrap<typeof formatFile>(worker);
  // An answer shows that it has arrived.
  await format('empty.json', '', 0);
  return format;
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
