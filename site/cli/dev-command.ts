import { watchFile } from 'node:fs';
import { join } from 'node:path';
import { dev as astroDev } from 'astro';
import { astroConfig } from '../build/astro-config';
import { CONFIG_FILE } from '../build/config-file';
import { loadSettings, type SiteFlags, type SiteSettings } from '../build/settings';
import { explain, silenceEarlyReports, startedIn } from './explain';
import { plainMistakes } from './plain-mistakes';

export interface DevFlags extends SiteFlags {
  port: number;
}

type Server = Awaited<ReturnType<typeof astroDev>>;

export async function dev(flags: DevFlags): Promise<void> {
  silenceEarlyReports();
  let running = start(loadSettings(startedIn, flags), flags.port);

  // Astro takes the base path only as it starts. Open pages reload when the server is back.
  const restart = async (server: Server): Promise<Server> => {
    let settings: SiteSettings;
    try {
      settings = loadSettings(startedIn, flags);
    } catch (error) {
      console.error(explain(error));
      return server;
    }
    await server.stop();
    return start(settings, server.address.port);
  };
  watchFile(join(startedIn, CONFIG_FILE), { interval: 300 }, (now, before) => {
    if (now.mtimeMs !== before.mtimeMs) running = running.then(restart);
  });
  await running;
}

async function start(settings: SiteSettings, port: number): Promise<Server> {
  process.chdir(settings.packageRoot);
  const config = astroConfig({ ...settings, showsDrafts: true });
  const server = await astroDev({
    ...config,
    integrations: [...config.integrations!, plainMistakes(settings)],
    configFile: false,
    server: { port },
    logLevel: 'warn',
  });
  console.log(`Serving at http://localhost:${server.address.port}${settings.base}`);
  return server;
}
