import type { Ahead } from '../compiler/ahead';
import type { Draft } from '../drafts/draft';
import type { Library, Unsaved } from '../drafts/library';
import { ProjectError, type Project } from '../project/project';
import { withoutHashes } from '../replay/with-replay';
import { openLink } from '../sharing/open-link';
import { draftIn, type Bookmark } from './address';
import { starter } from './starter';

export interface Opened {
  project: Project;
  ahead?: Ahead;
  draft?: Draft;
  unsaved?: Unsaved;
  /** What it came from, if nothing but a draft would bring it back. */
  imported?: 'zip' | 'folder' | 'upload';
  /** The files there that did not join it. */
  leftOut?: string[];
  /** Why it has opened without its replay. */
  replayLost?: string;
}

const NO_DRAFT =
  'This address leads to a project saved in one browser, and this one does not have it. To send a project, use Share.';

/** What a history entry shows. With no link, that is the project last worked on. */
export async function openAddress(
  { fragment, bookmark, base }: { fragment: string; bookmark: Bookmark | null; base: string },
  library: Library,
): Promise<Opened> {
  const named = draftIn(fragment);
  const isBare = fragment.length <= 1;
  try {
    const id = bookmark?.draft ?? named ?? (isBare ? await lastWorkedOn(library) : undefined);
    const loaded = id === undefined ? undefined : await library.load(id);
    // An embed goes on writing to its draft, and Reset deletes that, so work here goes to a copy.
    if (loaded)
      return loaded.draft.page === undefined ? loaded : { project: withoutHashes(loaded.project) };
  } catch (error) {
    // Without storage a link still opens, and the first edit says that it cannot be saved.
    if (error instanceof ProjectError) throw error;
  }
  if (named !== undefined) throw new ProjectError(NO_DRAFT);
  if (isBare) return { project: starter };
  let replayLost: string | undefined;
  const project = await openLink(fragment, base, (message) => (replayLost = message));
  return { project, replayLost };
}

async function lastWorkedOn(library: Library): Promise<string | undefined> {
  const drafts = await library.list();
  return drafts.find(({ deletedAt, page }) => deletedAt === undefined && page === undefined)?.id;
}
