import type { SiteSettings } from '../build/settings';
import { loadUsage } from '../reference/load';
import { withMembers, type Entry } from '../reference/model';
import type { Usage } from '../reference/usage';
import { listRunnables, type Runnable } from './runnables';

export type Use = Runnable & Usage;

const KINDS: Runnable['kind'][] = ['example', 'manual', 'game'];

/** Each runnable example of a site, with what it uses of the API. */
export async function listUses(settings: SiteSettings): Promise<Use[]> {
  const runnables = listRunnables(settings);
  const projects = runnables.map(({ project }) => project);
  const usage = await loadUsage(settings.packageRoot, projects);
  return runnables.map((runnable, index) => ({ ...runnable, ...usage[index] }));
}

/**
 * The examples that show an entry best, one to a page: that of the reader's own page, then those
 * that use most of the entry's family for their size.
 */
export function examplesOf(entry: Entry, uses: Use[], page: string, count: number): Use[] {
  const ids = withMembers([entry]).map(({ id }) => id);
  const family = `${entry.owner ?? entry.id}.`;
  const focus = ({ used }: Use): number =>
    (1 + used.filter((id) => id.startsWith(family)).length) / used.length;
  const found = uses
    .filter(({ used }) => ids.some((id) => used.includes(id)))
    .sort(
      (a, b) =>
        Number(b.page === page) - Number(a.page === page) ||
        KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
        focus(b) - focus(a),
    );
  return found
    .filter((use, index) => found.findIndex((other) => other.page === use.page) === index)
    .slice(0, count);
}
