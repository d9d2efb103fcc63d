import type { Player } from '../player/player';
import { Journal } from './journal';
import { Library, type Unsaved } from './library';
import { browserMemory } from './memory';
import type { DraftSession, SessionOptions } from './session';
import { DraftStore } from './store';

export const library = new Library(new DraftStore(), new Journal(browserMemory));

/** Saves every change to a player's project, until `signal` aborts. */
export function keepSaved(
  player: Player,
  { unsaved, ...options }: Pick<SessionOptions, 'draft' | 'page'> & { unsaved?: Unsaved },
  signal: AbortSignal,
): DraftSession {
  const session = library.open({
    ...options,
    project: player.view.project,
    onReplace: (project) => signal.aborted || player.setProject(project),
  });
  const stop = player.subscribe(({ project }) => session.change(project));
  if (unsaved) {
    player.setProject(unsaved.project);
    if (!session.atRisk) unsaved.forget();
  }
  const askFirst = (event: Event): void => void (session.atRisk && event.preventDefault());
  addEventListener('beforeunload', askFirst);
  // A page that comes back from the history has heard nothing in the meantime.
  addEventListener('pageshow', () => void session.catchUp(), { signal });
  signal.addEventListener('abort', () => {
    stop();
    session.close();
    if (!session.atRisk) removeEventListener('beforeunload', askFirst);
  });
  return session;
}
