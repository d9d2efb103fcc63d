import { existsSync, unwatchFile, watchFile, type Stats } from 'node:fs';
import { sep } from 'node:path';
import type { Plugin, ViteDevServer } from 'vite';
import { readText } from '../../playground/headless/text-file';
import { listLogs } from '../logs/catalogue';
import { mask } from '../logs/mask/mask';
import { isInside } from './files';
import { listManual } from './manual';
import type { SiteSettings } from './settings';

const ID = 'virtual:anchor/site';

/** Gives pages the settings, and a way to import the author's MDX wherever it is. */
export function sitePlugin(settings: SiteSettings): Plugin {
  let stopWatching: (() => void) | undefined;
  return {
    name: 'anchor:site',
    resolveId: (source) => (source === ID ? `\0${ID}` : undefined),
    load(id) {
      // Astro compiles these, and would otherwise read them with their secrets in.
      if (id.endsWith('.mdx') && isInside(settings.logs, id)) return mask(readText(id));
      if (id !== `\0${ID}`) return;
      const importers = [
        ...listManual(settings.docs, settings),
        ...listLogs(settings.logs, settings, /\.mdx$/),
      ]
        .map(({ path }) => JSON.stringify(path))
        .map((path) => `${path}: () => import(${path})`);
      return `export const settings = ${JSON.stringify(settings)};
        export const importers = { ${importers.join(', ')} };`;
    },
    configureServer(server) {
      // A build starts a server too, with no port, to generate types.
      if (!server.httpServer) return;
      stopWatching = reloadOnChange(server, [settings.logs, settings.docs, settings.content]);
    },
    closeBundle: () => stopWatching?.(),
  };
}

/** Logs and projects are read from disk and not imported, so Vite does not know that pages use them. */
function reloadOnChange(
  { watcher, moduleGraph, ws }: ViteDevServer,
  folders: string[],
): () => void {
  const isAuthors = (path: string): boolean =>
    folders.some((folder) => (path + sep).startsWith(folder + sep));
  watcher.add(folders).on('all', (_event, path) => {
    if (!isAuthors(path)) return;
    // Our own modules stay, and with them what they know of the logs that did not change.
    for (const [id, module] of moduleGraph.idToModuleMap)
      if (id === `\0${ID}` || /\.mdx?$/.test(id)) moduleGraph.invalidateModule(module);
    ws.send({ type: 'full-reload' });
  });

  // Vite's watcher forgets a folder that is taken away, and misses its return.
  const stops = folders.map((folder) => {
    let isThere = existsSync(folder);
    const onChange = (now: Stats): void => {
      const wasThere = isThere;
      isThere = now.isDirectory();
      if (wasThere || !isThere) return;
      watcher.add(folder);
      // Astro drops its routes at the first of these.
      watcher.emit('add', folder);
      watcher.emit('all', 'addDir', folder);
    };
    watchFile(folder, { interval: 500, persistent: false }, onChange);
    return () => unwatchFile(folder, onChange);
  });
  return () => stops.forEach((stop) => stop());
}
