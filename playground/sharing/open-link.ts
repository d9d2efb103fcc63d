import { decodeLink } from '../project/link';
import { ProjectError, type Project } from '../project/project';
import { salvage, type OnReplayLost } from '../replay/salvage';
import { listCatalogue, openEntry } from './catalogue';
import { openOverlay, REPLAY_PARAMETER } from './short-link';

/** A full link, however it was cut off or changed, has a dot before any slash or is only its start. */
const FULL_LINK = /^#(v\d*$|[^/]*\.)/;
const TRAILING = /(?<![/.])[/.]+$/;

/** The project that a link means, from its `#` on: a full link, or the id of an example or game. */
export async function openLink(
  fragment: string,
  base: string,
  onReplayLost?: OnReplayLost,
): Promise<Project> {
  if (FULL_LINK.test(fragment)) return decodeLink(fragment, onReplayLost);
  // Browsers escape an address's accents, and people add a slash or end their sentence.
  const parameters = new URLSearchParams(fragment.replace(TRAILING, '').slice(1));
  const [name = ''] = parameters.keys();
  const id = name.slice(0, 600).normalize().toLowerCase().replace(TRAILING, '');
  const entry = (await listCatalogue(base)).find((each) => each.id === id);
  if (entry) {
    const sealed = parameters.get(REPLAY_PARAMETER);
    const overlay = sealed === null ? {} : salvage(() => openOverlay(sealed), onReplayLost);
    return { ...(await openEntry(entry)), ...overlay };
  }
  throw new ProjectError(
    `This site has no example or game called "${name.slice(0, 80)}". The link may be mistyped or cut off.`,
  );
}
