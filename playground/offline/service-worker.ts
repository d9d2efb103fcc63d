// Its scope is the whole site, since a worker's script is matched by its own address and those lie in
// _astro/. It answers only for the playground's page and files, and does not change from build to build.
import { BUILD_KEY } from './build';
import { fill, findKept } from './fill';
import { cacheName, isHashed, isKept, PAGE } from './layout';

/** A connection that is this slow to answer counts as none. */
const PATIENCE_MS = 5000;

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}
interface Events {
  install: Lasting;
  message: Lasting & MessageEvent<string>;
  fetch: { request: Request; clientId: string; respondWith(answer: Promise<Response>): void };
}
/** TypeScript's own types for this cannot be loaded beside those of pages. */
declare const self: {
  addEventListener<Type extends keyof Events>(type: Type, on: (event: Events[Type]) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void>; get(id: string): Promise<{ url: string } | undefined> };
};

const home = new URL('.', location.href);
const base = home.pathname;

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener('message', (event) => {
  const reply = (kept: boolean) => () => event.ports[0].postMessage(kept);
  const work = self.clients.claim().then(() => fill(base, event.data));
  event.waitUntil(work.then(reply(true), reply(false)));
});

self.addEventListener('fetch', (event) => {
  const { request, clientId } = event;
  const path = pathOf(request.url);
  if (request.method !== 'GET' || path === undefined) return;
  if (request.mode === 'navigate') {
    if (isPage(path)) event.respondWith(page(request));
  } else if (isKept(path)) {
    event.respondWith(isHashed(path) ? hashed(request, path) : named(request, path, clientId));
  }
});

/** The network comes first, so a redeploy shows at the next load. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const answer = await Promise.race([
    fresh.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  if (answer && answer.status < 500) return answer;
  return (await findKept(base, base + PAGE)) ?? fresh;
}

async function hashed(request: Request, path: string): Promise<Response> {
  return (await findKept(base, base + path)) ?? fetch(request);
}

/** A file whose name outlasts a redeploy. No page but the playground's is ever given a copy. */
async function named(request: Request, path: string, clientId: string): Promise<Response> {
  const build = new URL(request.url).searchParams.get(BUILD_KEY);
  const ofBuild = build && { cacheName: cacheName(base, build), ignoreVary: true };
  const copy = ofBuild && (await caches.match(base + path, ofBuild));
  if (copy) return copy;
  try {
    return await fetch(request);
  } catch (error) {
    const asker = pathOf((await self.clients.get(clientId))?.url ?? '') ?? '';
    const kept = (isPage(asker) || isHashed(asker)) && (await findKept(base, base + path));
    if (kept) return kept;
    throw error;
  }
}

function pathOf(url: string): string | undefined {
  return url.startsWith(home.href) ? url.slice(home.href.length).split(/[?#]/)[0] : undefined;
}

function isPage(path: string): boolean {
  return [PAGE, PAGE.slice(0, -1), `${PAGE}index.html`].includes(path);
}
