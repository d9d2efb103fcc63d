import box2dUrl from 'virtual:anchor/box2d';
import type { Project } from '../project/project';
import { scriptNameOf, type ExtraName } from '../runtime/extras';
import soundsUrl from '../../engine/audio/measure.ts?module';
import emojiUrl from '../../engine/graphics/emoji/drawings.ts?module';
import fontsUrl from '../../engine/graphics/font/outlines.ts?module';
import imagesUrl from '../../engine/graphics/measure-image.ts?module';
import { fetchScript, fetchWasm } from './fetch-whole';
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

export const getText = once(fetchScript);
const getWasm = once(fetchWasm);

/** With the script that this project is going to need anyway. */
export async function downloadSandbox(project: Project): Promise<SandboxFiles> {
  const [script, box2d] = await Promise.all([
    getText(EXTRA_URLS[scriptNameOf(project)]),
    getWasm(box2dUrl),
  ]);
  return { script, box2d };
}

export async function downloadExtras(names: ExtraName[]): Promise<RunSpec['extras']> {
  const entries = names.map(async (name) => [name, await getText(EXTRA_URLS[name])] as const);
  return Object.fromEntries(await Promise.all(entries));
}

/** Fetches each file once for the whole page. After a failure, the next call tries again. */
function once<File>(fetchFile: (url: string) => Promise<File>): typeof fetchFile {
  const downloads = new Map<string, Promise<File>>();
  return (url) => {
    const download = downloads.get(url) ?? fetchFile(url);
    download.catch(() => downloads.delete(url));
    downloads.set(url, download);
    return download;
  };
}
