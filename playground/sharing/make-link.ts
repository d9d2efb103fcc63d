import { encodeLinkWithin } from '../project/link';
import type { Project } from '../project/project';
import { withoutStaleHashes } from '../replay/with-replay';
import { listCatalogue, type CatalogueEntry } from './catalogue';
import { baseFingerprint, fingerprint } from './fingerprint';
import { REPLAY_PARAMETER, sealOverlay } from './short-link';

/** The longest message in Discord, which is the tightest of the chat apps in common use. */
export const CHAT_CHARACTERS = 2000;
/** Firefox opens no address over 1,048,576 characters, and Chromium none over twice that. */
export const MAX_LINK_CHARACTERS = 1_000_000;
/** After this long without the catalogue, the full link will do. */
const PATIENCE_MS = 3000;

export interface Link {
  /** From the `#` on. */
  fragment: string;
  /** It names one of the site's own examples or games, and holds at most a replay and the sliders. */
  short: boolean;
}

export interface LinkOptions {
  /** A shared run has been left out, so the demonstration that it replaced may come back. */
  anyDemonstration?: boolean;
}

/** The shortest link to a project. Nothing, if that is more than browsers open. */
export async function makeLink(
  project: Project,
  base: string,
  options: LinkOptions = {},
): Promise<Link | undefined> {
  const entries = await Promise.race([
    listCatalogue(base).catch(() => []),
    new Promise<[]>((resolve) => setTimeout(resolve, PATIENCE_MS, [])),
  ]);
  const namesakes = entries.filter(({ title }) => title === project.title);
  const short = shortLink(project, namesakes, options);
  const fragment =
    short ?? (await encodeLinkWithin(withoutStaleHashes(project), MAX_LINK_CHARACTERS));
  if (!fragment || fragment.length > MAX_LINK_CHARACTERS) return undefined;
  return { fragment, short: short !== undefined };
}

function shortLink(
  project: Project,
  entries: CatalogueEntry[],
  { anyDemonstration }: LinkOptions,
): string | undefined {
  const same = entries.find((entry) => entry.fingerprint === fingerprint(project));
  if (same) return `#${same.id}`;
  const under = entries.find((entry) => entry.baseFingerprint === baseFingerprint(project));
  if (!under) return undefined;
  const { tuning, replay } = project;
  if (replay) return `#${under.id}&${REPLAY_PARAMETER}=${sealOverlay({ tuning, replay })}`;
  const isUnmoved = fingerprint(project) === fingerprint({ ...project, tuning: under.tuning });
  return anyDemonstration && isUnmoved ? `#${under.id}` : undefined;
}

/** The whole address of a link in the playground, or in the bare player. */
export function addressOf(fragment: string, base: string, page: 'playground' | 'embed'): string {
  return new URL(`${base}${page}/`, location.href).href + encodeURI(fragment);
}
