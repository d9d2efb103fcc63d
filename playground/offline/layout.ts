// What the build, the page and the service worker agree on. Paths are from the site's base.

export const WORKER_FILE = 'playground-offline.js';
export const LIST_FILE = 'offline.json';
export const PAGE = 'playground/';

/** What `LIST_FILE` holds. */
export interface OfflineList {
  build: string;
  files: string[];
  /** Kept only for a reader who has opened a Lua project. */
  lua: string[];
  /** Of each hashed file, since a bad copy under such a name would be kept for good. */
  integrity: Record<string, string>;
}

/** Its name changes with its contents, so a copy of it is never stale. */
export function isHashed(path: string): boolean {
  return path.startsWith('_astro/');
}

/** Whether the playground may need a file. The media that an author's pages import are not among those. */
export function isKept(path: string): boolean {
  if (isHashed(path)) return /\.(m?js|css|wasm|woff2|json|txt|ts)$/.test(path);
  if (path === LIST_FILE) return false;
  return /^(catalogue\/|pictures\/(games|examples)\/|[^/]+\.json$|favicon\.svg$)/.test(path);
}

/** Whether only Lua projects need a file. A hash may spell anything, and a Lua example is only text. */
export function isOfLua(path: string): boolean {
  return /^(_astro\/)?[^/.]*lua/i.test(path);
}

/** The name of a build's cache, and of the lock that its open tabs hold. Sites may share an origin. */
export function cacheName(base: string, build = ''): string {
  return `anchor-playground ${base} ${build}`;
}
