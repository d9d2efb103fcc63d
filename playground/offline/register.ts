import { browserMemory } from '../drafts/memory';
import { pageBuild } from './build';
import { fillLua } from './fill';
import { cacheName, PAGE, WORKER_FILE } from './layout';

const POLL_MS = 250;
/** How long a project gets to begin its first run, in case it is not going to. */
const GRACE_MS = 3000;

/**
 * `ready` once the playground works offline. `unavailable` in `anchor dev`, without HTTPS, or where
 * storage is refused. After `failed`, the next visit or the network's return tries again.
 */
export type OfflineState = 'unavailable' | 'saving' | 'ready' | 'failed';

/** Keeps a copy of the playground for use without a network. Call it once, from the playground. */
export function keepOffline(base: string, onState: (state: OfflineState) => void): void {
  keep(base, onState).catch(() => onState('unavailable'));
}

/**
 * Adds Lua to that copy, once it is ready, if a Lua project is open or ever has been. So the reader's
 * Lua projects still open offline after a redeploy, and nobody else downloads any of it.
 */
export async function keepLuaOffline(
  base: string,
  isOpen: boolean,
  onKept: () => void,
): Promise<void> {
  const key = `uses-lua:${base}`;
  if (isOpen) browserMemory.set(key, true);
  else if (browserMemory.get(key) !== true) return;
  await firstRun();
  const fill = (): Promise<void> =>
    fillLua(base, pageBuild()!).then(onKept, () =>
      addEventListener('online', fill, { once: true }),
    );
  await fill();
}

async function keep(base: string, onState: (state: OfflineState) => void): Promise<void> {
  const build = pageBuild();
  const scope = new URL(base, location.href).href;
  const existing = await navigator.serviceWorker.getRegistration(scope);
  const script = existing?.scope === scope ? existing.active?.scriptURL : undefined;
  const ours = scope + WORKER_FILE;
  // `anchor dev` often has the address at which a built site was served before.
  if (!build && script === ours) await existing?.unregister();
  // An author's own worker is not displaced.
  if (!build || (script && script !== ours)) return onState('unavailable');

  const name = cacheName(base, build);
  // Held until the tab closes, so that a redeploy does not take this build's files from under it.
  void navigator.locks.request(name, { mode: 'shared' }, () => new Promise(() => {}));
  const kept = script && (await caches.match(base + PAGE, { cacheName: name }));
  onState(kept ? 'ready' : 'saving');
  await firstRun();
  const worker = await activeWorker(await navigator.serviceWorker.register(ours));
  const fill = async (): Promise<void> => {
    if (await ask(worker, build)) return onState('ready');
    onState('failed');
    addEventListener('online', fill, { once: true });
  };
  await fill();
}

/** Waits until no download of ours would compete with what the game needs in order to start. */
async function firstRun(): Promise<void> {
  for (let waited = 0; ; waited += POLL_MS) {
    const player = document.querySelector<HTMLElement>('anchor-player')?.dataset;
    const settled = (player?.state ?? 'idle') !== 'idle' || waited >= GRACE_MS;
    if (settled && player?.starting === undefined) return;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** Not `serviceWorker.ready`, which may answer with the worker of a site at a shorter base path. */
async function activeWorker(registration: ServiceWorkerRegistration): Promise<ServiceWorker> {
  const worker = (registration.installing ?? registration.waiting ?? registration.active)!;
  while (worker.state !== 'activated') {
    if (worker.state === 'redundant') throw new Error('The service worker could not be installed.');
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  return worker;
}

function ask(worker: ServiceWorker, build: string): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(build, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data === true)));
}
