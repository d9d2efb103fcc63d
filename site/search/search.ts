/** The parts of Pagefind's browser API that are used here. Its package ships no types for them. */
interface Pagefind {
  options(options: { baseUrl: string; excerptLength: number }): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<PagefindPage> }[] }>;
}

interface PagefindPage {
  url: string;
  /** Escaped text, with `<mark>` round the matches. */
  excerpt: string;
  meta: { title?: string; section?: string };
}

export interface Hit {
  url: string;
  title: string;
  section: string;
  /** Plain and matched text in turn, starting with plain. */
  excerpt: string[];
}

/** The best `count` pages for a query, and how many there are in all. */
export async function search(
  base: string,
  query: string,
  count: number,
): Promise<{ hits: Hit[]; total: number }> {
  const pagefind = (await import(/* @vite-ignore */ `${base}pagefind/pagefind.js`)) as Pagefind;
  await pagefind.options({ baseUrl: base, excerptLength: 24 });
  const { results } = await pagefind.search(query);
  const pages = await Promise.all(results.slice(0, count).map((result) => result.data()));
  return { hits: pages.map(toHit), total: results.length };
}

function toHit({ url, meta, excerpt }: PagefindPage): Hit {
  const parts = excerpt
    .split(/<\/?mark>/)
    .map((part) => part.replaceAll('&lt;', '<').replaceAll('&gt;', '>'));
  return { url, title: meta.title ?? url, section: meta.section ?? '', excerpt: parts };
}
