import { firstPatch } from '../drafts/draft';
import { DraftStore } from '../drafts/store';
import type { Player } from '../player/player';
import { ProjectError, type Project } from '../project/project';
import { draftFragment } from '../workbench/address';
import { addressOf, makeLink } from './make-link';
import { isAtAMoment, parcelWithoutRun, parcelWithRun } from './parcel';

/** Takes the reader to the playground with a player's project. It throws if there is no way to carry it there. */
export async function openInPlayground(player: Player, base: string): Promise<void> {
  const { project, ...options } = isAtAMoment(player.view)
    ? await parcelWithRun(player)
    : parcelWithoutRun(player);
  const link = await makeLink(project, base, options);
  if (window === top) {
    location.assign(addressOf(link?.fragment ?? (await asDraft(project)), base, 'playground'));
  } else {
    // Another site's frame has no room for the playground, and does not share its storage.
    if (!link) throw new ProjectError('The project is too large for a link.');
    open(addressOf(link.fragment, base, 'playground'), '_blank', 'noopener');
  }
}

async function asDraft(project: Project): Promise<string> {
  const store = new DraftStore();
  const patch = firstPatch(project);
  await store.save(patch).finally(() => store.close());
  return draftFragment(patch.id);
}
