/** Authors write links within the site from its root, wherever it ends up being served. */
export function underBase(url: string, base: string): string {
  return /^\/(?!\/)/.test(url) ? base + url.slice(1) : url;
}
