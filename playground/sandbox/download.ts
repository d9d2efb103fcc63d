import box2dUrl from 'virtual:anchor/box2d';
import type { Project } from '../project/project';
import { scriptNameOf, type ExtraName } from '../runtime/extras';
import soundsUrl from '../../engine/audio/measure.ts?module';
import emojiUrl from '../../engine/graphics/emoji/drawings.ts?module';
import fontsUrl from '../../engine/graphics/font/outlines.ts?module';
import imagesUrl from '../../engine/graphics/measure-image.ts?module';
import type { RunSpec } from './protocol';
import type { SandboxFiles } from './sandbox';
import jsUrl from './sandbox-js.ts?bundle';
import luaUrl from './sandbox-lua.ts?bundle';

const EXTRA_URLS: Record<ExtraName, string> = {
  images: imagesUrl,
  fonts: fontsUrl,
  emoji: emojiUrl,
  sounds: soundsUrl,
  js: jsUrl,
  lua: luaUrl,
};

const downloads = new Map<string, Promise<ArrayBuffer>>();

/** With the script that this project is going to need anyway. */
export async function downloadSandbox(project: Project): Promise<SandboxFiles> {
  const [script, box2d] = await Promise.all([
    getText(EXTRA_URLS[scriptNameOf(project)]),
    get(box2dUrl),
  ]);
  return { script, box2d };
}

export async function downloadExtras(names: ExtraName[]): Promise<RunSpec['extras']> {
  const entries = names.map(async (name) => [name, await getText(EXTRA_URLS[name])] as const);
  return Object.fromEntries(await Promise.all(entries));
}

export async function getText(url: string): Promise<string> {
  return new TextDecoder().decode(await get(url));
}

/** Fetches a file once for the whole page. After a failure, the next call tries again. */
function get(url: string): Promise<ArrayBuffer> {
  const download =
    downloads.get(url) ??
    fetchBytes(url).catch((cause: unknown) => {
      downloads.delete(url);
      const message = 'The engine could not be downloaded. Check the connection, then press Run.';
      throw new Error(message, { cause });
    });
  downloads.set(url, download);
  return download;
}

export async function fetchBytes(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}
