import { fetchOfBuild } from '../offline/build';
import { decodeLink } from '../project/link';
import { ProjectError, type Project } from '../project/project';
import { undownloaded } from '../undownloaded';

/** One of the site's games or examples. */
export interface CatalogueEntry {
  /** Such as `games/orblike`. After a `#`, it is the project's short link. */
  id: string;
  title: string;
  description?: string;
  /** `Games`, or an example's heading in the gallery. */
  subject: string;
  /** The address of its picture. */
  picture?: string;
  /** The address of a text file that holds its full link. */
  source: string;
  fingerprint: string;
  baseFingerprint: string;
  tuning: Project['tuning'];
}

/** The site's games, and then its examples in the gallery's order. */
export function listCatalogue(base: string): Promise<CatalogueEntry[]> {
  return download('The list of examples and games', `${base}catalogue.json`, JSON.parse);
}

export function openEntry({ title, source }: CatalogueEntry): Promise<Project> {
  return download(title, source, decodeLink);
}

async function download<Result>(
  what: string,
  url: string,
  read: (text: string) => Result,
): Promise<Result> {
  try {
    return read(await (await fetchOfBuild(url)).text());
  } catch (cause) {
    throw new ProjectError(undownloaded(what), { cause });
  }
}
