import { decodeLink } from '../project/link';
import { ProjectError, type Project } from '../project/project';
import { listCatalogue, openEntry } from './catalogue';

/** A full link, however it was cut off or changed, has a dot before any slash or is only its start. */
const FULL_LINK = /^#(v\d*$|[^/]*\.)/;

/** The project that a link means, from its `#` on: a full link, or the id of an example or game. */
export async function openLink(fragment: string, base: string): Promise<Project> {
  if (FULL_LINK.test(fragment)) return decodeLink(fragment);
  // Browsers escape an address's accents, and people add a slash or end their sentence.
  const [name = ''] = new URLSearchParams(fragment.slice(1)).keys();
  const id = name
    .slice(0, 600)
    .normalize()
    .toLowerCase()
    .replace(/[/.]+$/, '');
  const entry = (await listCatalogue(base)).find((each) => each.id === id);
  if (entry) return openEntry(entry);
  throw new ProjectError(
    `This site has no example or game called "${name.slice(0, 80)}". The link may be mistyped or cut off.`,
  );
}
