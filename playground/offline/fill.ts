import { cacheName, isHashed, LIST_FILE, PAGE, type OfflineList } from './layout';

const DOWNLOADS_AT_ONCE = 4;

/**
 * Copies the site's present build into a cache of its own, unless `wanted` is there already. The page
 * goes in last and leaves every other cache, so the one cache that has it is whole and the newest.
 */
export async function fill(base: string, wanted: string): Promise<void> {
  await navigator.locks.request(cacheName(base), async () => {
    const whole = await caches.match(base + PAGE, { cacheName: cacheName(base, wanted) });
    await dropOthers(base, whole ? cacheName(base, wanted) : await copyBuild(base));
  });
}

/** Adds what Lua projects need to a build's cache. The list goes in last, as the sign that all is there. */
export async function fillLua(base: string, build: string): Promise<void> {
  await navigator.locks.request(cacheName(base), async () => {
    const cache = await caches.open(cacheName(base, build));
    if (await cache.match(base + LIST_FILE)) return;
    const response = await download(base, LIST_FILE);
    const list = (await response.clone().json()) as OfflineList;
    if (list.build !== build) throw new Error('The site changed meanwhile.');
    await copyFiles(base, list.lua, list, cache);
    await cache.put(base + LIST_FILE, response);
  });
}

/** A file from any of this site's caches. */
export async function findKept(base: string, url: string): Promise<Response | undefined> {
  for (const name of (await siteCaches(base)).reverse()) {
    const found = await caches.match(url, { cacheName: name, ignoreVary: true });
    if (found) return found;
  }
}

async function copyBuild(base: string): Promise<string> {
  const list = (await (await download(base, LIST_FILE)).json()) as OfflineList;
  const { build, files } = list;
  const name = cacheName(base, build);
  const cache = await caches.open(name);
  await copyFiles(base, files, list, cache);
  const page = await download(base, PAGE);
  if (!(await page.clone().text()).includes(build)) throw new Error('The site changed meanwhile.');
  await cache.put(base + PAGE, page);
  return name;
}

async function copyFiles(
  base: string,
  files: string[],
  { integrity }: OfflineList,
  cache: Cache,
): Promise<void> {
  const queue = files.values();
  const copyFromQueue = async (): Promise<void> => {
    for (const file of queue) {
      const earlier = isHashed(file) ? await findKept(base, base + file) : undefined;
      await cache.put(base + file, earlier ?? (await download(base, file, integrity[file])));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, copyFromQueue));
}

async function dropOthers(base: string, newest: string): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  for (const name of await siteCaches(base)) {
    if (name === newest) continue;
    if (held.some((lock) => lock.name === name))
      await (await caches.open(name)).delete(base + PAGE);
    else await caches.delete(name);
  }
}

async function siteCaches(base: string): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cacheName(base)));
}

async function download(base: string, file: string, integrity?: string): Promise<Response> {
  const cache = isHashed(file) ? 'default' : 'no-cache';
  const response = await fetch(base + file, { cache, integrity, priority: 'low' });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A browser refuses to navigate to a response that remembers a redirect.
  return new Response(response.body, response);
}
