import { dev as astroDev } from 'astro';
import { astroConfig } from '../build/astro-config';
import { buildSite } from '../build/build-site';
import { serveSite } from '../build/serve';
import { loadSettings } from '../build/settings';

const port = Number(process.env.PORT ?? 4321);

const NO_ADDRESS =
  'Before you publish it, give --address: search engines and social cards need full addresses.';

export interface BuildFlags {
  logs?: string;
  out: string;
  base?: string;
  address?: string;
  serve?: boolean;
}

export async function build(flags: BuildFlags): Promise<void> {
  const settings = loadSettings(process.cwd(), flags);
  console.log('Building the site…');
  const { logs, warnings } = await buildSite(settings, flags.out);
  for (const warning of warnings) console.warn(warning);
  console.log(`Built ${logs.length} ${logs.length === 1 ? 'log' : 'logs'} into ${flags.out}`);
  if (!settings.origin && !flags.serve) console.log(NO_ADDRESS);
  if (!flags.serve) return;
  const { url } = await serveSite(flags.out, settings.base, port);
  console.log(`Serving at ${url}`);
}

export async function dev(): Promise<void> {
  const settings = loadSettings(process.cwd());
  process.chdir(settings.packageRoot);
  await astroDev({ ...astroConfig(settings), configFile: false, server: { port } });
}
