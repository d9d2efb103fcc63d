import { slugOf } from '../build/files';
import { groupBy } from '../build/group-by';
import type { LogEntry } from './catalogue';

export interface Tag {
  name: string;
  /** Its address below `/logs/tags/`. */
  slug: string;
  logs: LogEntry[];
}

const SYMBOL_NAMES: Record<string, string> = { '+': 'plus', '#': 'sharp' };

export const isSameTag = (a: string, b: string): boolean => tagSlug(a) === tagSlug(b);

/** Symbols are spelt out, so that C, C# and C++ each keep one address whatever other tags come. */
function tagSlug(name: string): string {
  const spelt = (symbol: string): string =>
    ` ${SYMBOL_NAMES[symbol] ?? symbol.codePointAt(0)!.toString(16)} `;
  return slugOf(name.replace(/[#\p{S}]/gu, spelt)) || slugOf(name.replace(/./gu, spelt));
}

/** Tags as they are written in a head, with commas between or as a list, perhaps with a `#`. */
export function parseTags(text: string): string[] {
  const names = text
    .replace(/^\[(.*)\]$/gm, '$1')
    .split(/[,\n]|\s(?=#\p{L})/u)
    .map((name) =>
      name
        .normalize()
        .trim()
        .replace(/^(["'])(.*)\1$/, '$2')
        .replace(/^#/, ''),
    )
    .filter(Boolean);
  return groupBy(names, tagSlug).map(([, [first]]) => first);
}

/** Every tag of these logs, by name. Letter case makes no difference. */
export function listTags(logs: LogEntry[]): Tag[] {
  const uses = logs.flatMap((log) => log.tags.map((name) => ({ name, log })));
  return groupBy(uses, ({ name }) => tagSlug(name))
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([slug, group]) => ({
      name: group[0].name,
      slug,
      logs: group.map(({ log }) => log),
    }));
}
