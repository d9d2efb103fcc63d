import { encodeLinkWithin } from '../project/link';
import type { Project } from '../project/project';
import { listCatalogue } from './catalogue';
import { fingerprint } from './fingerprint';

/** The longest message in Discord, which is the tightest of the chat apps in common use. */
export const CHAT_CHARACTERS = 2000;
/** Firefox opens no address over 1,048,576 characters, and Chromium none over twice that. */
export const MAX_LINK_CHARACTERS = 1_000_000;
/** After this long without the catalogue, the full link will do. */
const PATIENCE_MS = 3000;

export interface Link {
  /** From the `#` on. */
  fragment: string;
  /** It names one of the site's own examples or games, and does not hold it. */
  short: boolean;
}

/** The shortest link to a project. Nothing, if that is more than browsers open. */
export async function makeLink(project: Project, base: string): Promise<Link | undefined> {
  const entries = await Promise.race([
    listCatalogue(base).catch(() => []),
    new Promise<[]>((resolve) => setTimeout(resolve, PATIENCE_MS, [])),
  ]);
  const namesakes = entries.filter(({ title }) => title === project.title);
  const id = namesakes.find((entry) => entry.fingerprint === fingerprint(project))?.id;
  if (id) return { fragment: `#${id}`, short: true };
  const fragment = await encodeLinkWithin(project, MAX_LINK_CHARACTERS);
  return fragment ? { fragment, short: false } : undefined;
}

/** The whole address of a link in the playground, or in the bare player. */
export function addressOf(fragment: string, base: string, page: 'playground' | 'embed'): string {
  return new URL(`${base}${page}/`, location.href).href + encodeURI(fragment);
}
