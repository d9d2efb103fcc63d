import { sep } from 'node:path';
import type { Plugin } from 'vite';
import { listLogs } from '../logs/catalogue';
import { filesIn } from './files';
import type { SiteSettings } from './settings';

const ID = 'virtual:anchor/site';

/** Gives pages the settings, and a way to import the author's MDX wherever it is. */
export function sitePlugin(settings: SiteSettings): Plugin {
  const folders = [settings.logs, settings.docs, settings.content];
  return {
    name: 'anchor:site',
    resolveId: (source) => (source === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return;
      const paths = [
        ...filesIn(settings.docs).filter((path) => /\.mdx?$/.test(path)),
        ...listLogs(settings.logs, /\.mdx$/).map(({ path }) => path),
      ];
      const importers = paths
        .map((path) => JSON.stringify(path))
        .map((path) => `${path}: () => import(${path})`);
      return `export const settings = ${JSON.stringify(settings)};
        export const importers = { ${importers.join(', ')} };`;
    },
    configureServer({ watcher, moduleGraph, ws }) {
      // Logs and projects are read from disk and not imported, so Vite does not know that pages use them.
      watcher.add(folders).on('all', (_event, path) => {
        if (!folders.some((folder) => path.startsWith(folder + sep))) return;
        moduleGraph.invalidateAll();
        ws.send({ type: 'full-reload' });
      });
    },
  };
}
