import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { anchor, root } from './cli';
import { writeTranscript } from './transcript';

/** Where the second copy says that it is. Nothing is asked of this host. */
export const NESTED_ADDRESS = 'https://site.invalid/some/where/';

/** A plain static server: files, and no special headers. */
export async function serve(folder: string) {
  const server = createServer(sirv(folder, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/`, close };
}

export function build(...args: string[]) {
  const { status, stderr } = anchor(['build', ...args]);
  if (status !== 0) throw new Error(stderr);
}

/** A made-up log that names some of the API, and has thirty games in thirty colours. */
function thirtyEmbeds() {
  const embeds = Array.from(
    { length: 30 },
    (_, i) =>
      `\`\`\`ts run\nan.action(() => an.layer('a').circle(240, 135, 9, rgba(${i * 8}, 200, 0)));\n\`\`\``,
  );
  return ['# Thirty', 'None of these needs `timer_tween`.', ...embeds].join('\n\n');
}

/** Builds and serves dist/, and a second copy under a base path, which has three more logs. */
export default async function buildSites() {
  const host = mkdtempSync(join(tmpdir(), 'anchor-host-'));
  mkdirSync(join(host, 'some'));
  build();
  const logs = join(host, 'logs');
  cpSync(join(root, 'logs'), logs, { recursive: true });
  writeFileSync(join(logs, 'thirty.md'), thirtyEmbeds());
  writeTranscript(logs);
  writeFileSync(join(logs, 'talk.md'), '# Talk\n\n> Is there a game here?\n\nThere is *none*.\n');
  process.env.NESTED_SITE_FOLDER = join(host, 'some/where');
  build('--address', NESTED_ADDRESS, '--logs', logs, '--out', process.env.NESTED_SITE_FOLDER);
  const servers = [await serve(join(root, 'dist')), await serve(host)];
  process.env.SITE_URL = servers[0].url;
  process.env.NESTED_SITE_URL = `${servers[1].url}some/where/`;
  return () => {
    for (const server of servers) server.close();
    rmSync(host, { recursive: true });
  };
}
