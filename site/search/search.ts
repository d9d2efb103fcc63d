import { bestPassage, type MatchedPage } from './passage';
import { WORDS_PARAMETER, type Scope } from './scopes';
import { findSymbols, type IndexedSymbol } from './symbols';

/** The parts of Pagefind's browser API that are used here. Its package ships no types for them. */
interface Pagefind {
  options(options: { baseUrl: string; excerptLength: number }): Promise<void>;
  search(
    query: string,
    options: { filters: { scope?: Scope } },
  ): Promise<{ results: { data(): Promise<PagefindPage> }[] }>;
}

interface PagefindPassage {
  url: string;
  /** Escaped text, with `<mark>` round the matches. */
  excerpt: string;
}

interface PagefindPage extends PagefindPassage, MatchedPage {
  filters: { scope?: Scope[] };
  meta: { title?: string; section?: string };
  /** The matches under each heading. */
  sub_results: (PagefindPassage & { title: string; locations: number[] })[];
}

export interface Hit {
  url: string;
  title: string;
  /** The heading that it leads to within a page. */
  heading?: string;
  section: string;
  isSymbol: boolean;
  /** Plain and matched text in turn, starting with plain. */
  excerpt: string[];
}

export interface Results {
  hits: Hit[];
  total: number;
  /** False if the index of the pages' text could not be loaded. */
  complete: boolean;
}

/** Beyond these, symbols wait until after the pages, unless the reader asked for the API. */
const LEADING_SYMBOLS = 5;

let symbols: Promise<IndexedSymbol[]> | undefined;

/**
 * The best `count` symbols and pages for a query, and how many there are in all. The symbols are
 * ready long before a first search has loaded the pages' index, and go to `onSymbols` at once.
 */
export async function search(
  base: string,
  query: string,
  scope: Scope | undefined,
  count: number,
  onSymbols: (hits: Hit[]) => void,
): Promise<Results> {
  const findingPages = searchPages(base, query, scope).catch(() => undefined);
  const named = !scope || scope === 'api' ? await searchSymbols(base, query) : [];
  const lead = scope ? named.length : LEADING_SYMBOLS;
  onSymbols(await Promise.all(named.slice(0, Math.min(lead, count)).map((load) => load())));
  const pages = await findingPages;
  const all = [...named.slice(0, lead), ...(pages ?? []), ...named.slice(lead)];
  const hits = await Promise.all(all.slice(0, count).map((load) => load()));
  return { hits, total: all.length, complete: pages !== undefined };
}

type LazyHit = () => Promise<Hit>;

async function searchSymbols(base: string, query: string): Promise<LazyHit[]> {
  symbols ??= fetch(`${base}symbols.json`)
    .then((response) => response.json() as Promise<IndexedSymbol[]>)
    .catch(() => {
      symbols = undefined;
      return [];
    });
  return findSymbols(await symbols, query).map(
    ({ url, label, kind, summary, isLua }) =>
      async () => ({
        url,
        title: label,
        section: isLua ? `Lua ${kind}` : kind,
        isSymbol: true,
        excerpt: [summary],
      }),
  );
}

async function searchPages(base: string, query: string, scope?: Scope): Promise<LazyHit[]> {
  const pagefind = (await import(/* @vite-ignore */ `${base}pagefind/pagefind.js`)) as Pagefind;
  await pagefind.options({ baseUrl: base, excerptLength: 24 });
  const { results } = await pagefind.search(query, { filters: scope ? { scope } : {} });
  const hits = results.map((result) => async () => toHit(await result.data(), query));
  return hits.length > 0 && isStray(await hits[0](), query) ? [] : hits;
}

/** For a word that it lacks, Pagefind falls back on any word that starts it, even a lone letter. */
function isStray({ excerpt }: Hit, query: string): boolean {
  const marked = excerpt.filter((_, index) => index % 2 === 1).join(' ');
  const plain = marked.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const start = /^([a-z]{2})[a-z]{2,}$/.exec(query.toLowerCase())?.[1];
  return start !== undefined && plain !== '' && !plain.includes(start);
}

/** Leads to the turn or the heading that matches best, unless the page's own title is what matched. */
function toHit(page: PagefindPage, query: string): Hit {
  const { title = page.url, section = '' } = page.meta;
  const headed = page.sub_results.filter(({ url }) => url.includes('#'));
  const [best] = headed.sort((a, b) => b.locations.length - a.locations.length);
  const isTitle = title.toLowerCase().includes(query.toLowerCase());
  const passage = !isTitle && page.filters.scope?.includes('logs') && bestPassage(page, query);
  if (passage && (!best || page.anchors.some(({ id }) => id === 'turn-1'))) {
    const { turn, words, excerpt } = passage;
    const find = new URLSearchParams({ [WORDS_PARAMETER]: words.join(' ') });
    const url = `${page.url}?${find}${turn ? `#${turn}` : ''}`;
    const heading = turn && `Turn ${turn.split('-')[1]}`;
    return { url, title, heading, section, isSymbol: false, excerpt };
  }
  const within = best && !isTitle;
  const { url, excerpt } = within ? best : page;
  const parts = excerpt
    .split(/<\/?mark>/)
    .map((part) => part.replaceAll('&lt;', '<').replaceAll('&gt;', '>'));
  const heading = within ? best.title : undefined;
  return { url, title, heading, section, isSymbol: false, excerpt: parts };
}
