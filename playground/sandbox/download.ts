import box2dUrl from 'box2d-wasm/dist/umd/Box2D.wasm?url';
import type { ExtraName } from '../runtime/extras';
import soundsUrl from '../../engine/audio/measure.ts?module';
import emojiUrl from '../../engine/graphics/emoji/drawings.ts?module';
import fontsUrl from '../../engine/graphics/font/outlines.ts?module';
import imagesUrl from '../../engine/graphics/measure-image.ts?module';
import frameUrl from './frame/main.ts?bundle';
import type { RunSpec } from './protocol';
import rendererUrl from './renderer.worker.ts?bundle';
import type { SandboxFiles } from './sandbox';
import luaUrl from './simulation-lua.worker.ts?bundle';
import simulationUrl from './simulation.worker.ts?bundle';

const EXTRA_URLS: Record<ExtraName, string> = {
  images: imagesUrl,
  fonts: fontsUrl,
  emoji: emojiUrl,
  sounds: soundsUrl,
  lua: luaUrl,
};

const downloads = new Map<string, Promise<ArrayBuffer>>();

export async function downloadSandbox(): Promise<SandboxFiles> {
  const [frame, simulation, renderer, box2d] = await Promise.all([
    getText(frameUrl),
    getText(simulationUrl),
    getText(rendererUrl),
    get(box2dUrl),
  ]);
  return { frame, simulation, renderer, box2d };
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
