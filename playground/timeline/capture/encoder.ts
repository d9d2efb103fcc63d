import { transfer, wrap } from 'comlink';
import { undownloaded } from '../../undownloaded';
import type { Clip, Format, Size } from './clip';
import gifUrl from './gif.worker.ts?bundle';
import webmUrl from './webm.worker.ts?bundle';

/** What each format's worker offers. */
export interface Encoder {
  /** `size` is the game's own. */
  start(size: Size, clip: Clip): Promise<void>;
  /** Closes the picture. */
  add(picture: ImageBitmap): Promise<void>;
  finish(): Promise<Blob>;
}

const URLS: Record<Format, string> = { gif: gifUrl, webm: webmUrl };

/** Downloads an encoder into a worker, which lasts until `signal` ends it. */
export function openEncoder(format: Format, signal: AbortSignal): Encoder {
  const worker = new Worker(URLS[format]);
  signal.addEventListener('abort', () => worker.terminate());
  const failed = new Promise<never>((_, reject) => {
    // What goes wrong in encoding comes back as an answer, so this is a script that did not start.
    worker.onerror = () => reject(new Error(undownloaded('The encoder')));
  });
  // It may fail before it is asked for anything.
  failed.catch(() => {});
  const remote = wrap<Encoder>(worker);
  return {
    start: (size, clip) => Promise.race([failed, remote.start(size, clip)]),
    add: (picture) => Promise.race([failed, remote.add(transfer(picture, [picture]))]),
    finish: () => Promise.race([failed, remote.finish()]),
  };
}
