import GithubSlugger from 'github-slugger';
import { slugOf } from '../build/files';
import { groupBy } from '../build/group-by';
import type { LogEntry } from './catalogue';

export interface Tag {
  name: string;
  /** Its address below `/logs/tags/`. */
  slug: string;
  logs: LogEntry[];
}

export const isSameTag = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Tags as they are written in a head, with commas between or as a list, perhaps with a `#`. */
export function parseTags(text: string): string[] {
  const names = text
    .replace(/^\[(.*)\]$/gm, '$1')
    .split(/[,\n]/)
    .map((name) => name.normalize().trim().replace(/^#/, ''))
    .filter(Boolean);
  return groupBy(names, (name) => name.toLowerCase()).map(([, [first]]) => first);
}

/** Every tag of these logs, by name. Letter case makes no difference. */
export function listTags(logs: LogEntry[]): Tag[] {
  // C, C# and C++ would all have one address.
  const slugger = new GithubSlugger();
  const uses = logs.flatMap((log) => log.tags.map((name) => ({ name, log })));
  return groupBy(uses, ({ name }) => name.toLowerCase())
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([, group]) => ({
      name: group[0].name,
      slug: slugger.slug(slugOf(group[0].name) || 'tag'),
      logs: group.map(({ log }) => log),
    }));
}
