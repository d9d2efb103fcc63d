import { keepSaved, library } from '../drafts/keep-saved';
import type { Unsaved } from '../drafts/library';
import { browserMemory } from '../drafts/memory';
import type { DraftSession } from '../drafts/session';
import type { LoadedDraft } from '../drafts/store';
import type { Player } from '../player/player';
import type { Project } from '../project/project';

export interface EmbedStart {
  player: Player;
  base: string;
  /** The author's version. */
  original: Project;
  /** Under which the browser remembers the draft of this embed. */
  key: string;
  edits?: SavedEdits;
}

export interface SavedEdits extends LoadedDraft {
  unsaved?: Unsaved;
}

export async function savedEdits(id: string): Promise<SavedEdits | undefined> {
  const loaded = await library.load(id);
  return loaded?.draft.deletedAt === undefined ? loaded : undefined;
}

/** A reader's edits to an embed. They are a draft like any other, so the playground lists them too. */
export class EmbedDraft {
  #lifetime = new AbortController();
  #session: DraftSession;

  constructor(private readonly start: EmbedStart) {
    this.#session = this.#open(start.edits);
  }

  get session(): DraftSession {
    return this.#session;
  }

  /** Puts the author's version back, and gives the reader's. */
  reset(): Project {
    const { player, original, key } = this.start;
    const [session, edited] = [this.#session, player.view.project];
    this.#lifetime.abort();
    this.#lifetime = new AbortController();
    browserMemory.set(key, undefined);
    player.setProject(original);
    this.#session = this.#open(undefined);
    if (original.replay) player.watchReplay();
    else player.restart();
    // Whatever stops this leaves a draft too many, which is no loss.
    throwAway(session).catch(() => {});
    return edited;
  }

  #open(edits: SavedEdits | undefined): DraftSession {
    const { draft, unsaved } = edits ?? {};
    const { player, key } = this.start;
    const { signal } = this.#lifetime;
    const session = keepSaved(player, { draft, unsaved, page: location.pathname }, signal);
    const stop = session.subscribe(({ id }) => id !== undefined && browserMemory.set(key, id));
    signal.addEventListener('abort', stop);
    return session;
  }
}

async function throwAway(session: DraftSession): Promise<void> {
  await session.save();
  session.discard();
  await library.store.setDeleted(session.state.id!, Date.now());
}
