import { counted } from '../../playground/counted';
import { buildSite } from '../build/build-site';
import { CONFIG_FILE } from '../build/config-file';
import { progressOn } from '../build/progress';
import { serveSite } from '../build/serve';
import { loadSettings, type SiteFlags } from '../build/settings';
import { TRANSCRIPT_FILE } from '../logs/log';
import { describeMasked } from '../logs/mask/mask';
import { silenceEarlyReports, withShortPaths } from './explain';

const NO_ADDRESS = `Before you publish it, give its address in ${CONFIG_FILE} or with --address: search engines and social cards need full addresses.`;

export interface BuildFlags extends SiteFlags {
  out: string;
  serve?: boolean;
  port: number;
}

export async function build(flags: BuildFlags): Promise<void> {
  const settings = loadSettings(process.cwd(), flags);
  silenceEarlyReports();
  const { report, clear } = progressOn(process.stdout);
  const { logs, drafts, warnings } = await buildSite(settings, flags.out, report).finally(clear);
  console.log(`Built ${counted(logs.length, 'log')} into ${flags.out}`);
  const masked = describeMasked(...logs.map((log) => log.masked));
  console.log(masked ? `Masked ${masked}.` : 'Found nothing to mask.');
  for (const { path } of logs.filter((log) => TRANSCRIPT_FILE.test(log.path)))
    console.log(withShortPaths(`Published the transcript ${path}`));
  if (drafts > 0) console.log(`Left out ${counted(drafts, 'draft')}.`);
  for (const warning of warnings) console.warn(withShortPaths(warning));
  if (!settings.origin && !flags.serve) console.log(NO_ADDRESS);
  if (!flags.serve) return;
  const { url } = await serveSite(flags.out, settings.base, flags.port);
  console.log(`Serving at ${url}`);
}
