import type { Project } from '../project/project';
import { firstPatch, latestRevision, standing, withPatch, type Draft } from './draft';
import type { Journal } from './journal';
import { DraftSession, type SessionOptions } from './session';
import type { DraftStore, LoadedDraft } from './store';

export const DAYS_IN_BIN = 30;
const MAX_COPIED_BYTES = 100_000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Work on a draft that only the journal has, because storage is full. */
export interface Unsaved {
  project: Project;
  /** Takes it out of the journal, once something else holds it. */
  forget(): void;
}

/** All of a reader's drafts, and what can be done with one that is not open. */
export class Library {
  #recovering: Promise<boolean> | undefined;

  constructor(
    readonly store: DraftStore,
    private readonly journal: Journal,
  ) {}

  /** The last saved comes first. Those deleted long ago are cleared out on the way. */
  async list(now = Date.now()): Promise<Draft[]> {
    await this.#recover();
    const drafts = await this.store.list();
    const isExpired = ({ deletedAt = now }: Draft): boolean =>
      now - deletedAt > DAYS_IN_BIN * DAY_MS;
    for (const { id } of drafts.filter(isExpired)) await this.store.purge(id);
    return drafts.filter((draft) => !isExpired(draft));
  }

  async load(id: string): Promise<(LoadedDraft & { unsaved?: Unsaved }) | undefined> {
    const recovered = await this.#recover();
    const loaded = await this.store.load(id);
    if (recovered || !loaded) return loaded;
    const patch = this.journal
      .patches()
      .findLast((each) => each.id === id && standing(loaded.draft, each) === 'fits');
    if (!patch) return loaded;
    const forget = (): void => this.journal.clear(patch.revision.writer);
    return { ...loaded, unsaved: { project: withPatch(loaded.project, patch), forget } };
  }

  open(options: Omit<SessionOptions, 'store' | 'journal'>): DraftSession {
    return new DraftSession({ ...options, store: this.store, journal: this.journal });
  }

  async rename(id: string, title: string): Promise<void> {
    const draft = (await this.list()).find((each) => each.id === id);
    if (!draft) return;
    const patch = firstPatch({ ...draft.settings, title, files: {}, assets: {} });
    const saved = await this.store.save({
      ...patch,
      id,
      page: draft.page,
      savedAt: draft.savedAt,
      base: latestRevision(draft),
    });
    if (!saved) await this.rename(id, title);
  }

  async duplicate(id: string): Promise<void> {
    const loaded = await this.load(id);
    if (!loaded) return;
    const { project, draft } = loaded;
    const copy = firstPatch({ ...project, title: `${project.title} (copy)` });
    // Just under the original, which stays the one last worked on.
    await this.store.save({ ...copy, savedAt: draft.savedAt - 1 });
  }

  /**
   * Puts a project among the deleted ones, as it is before `lost` files go, since Undo lasts only as
   * long as the page. Large assets that are staying are left out.
   */
  async keepBeforeLoss(project: Project, lost: string[]): Promise<void> {
    const assets = Object.entries(project.assets).filter(
      ([name, { length }]) => lost.includes(name) || length <= MAX_COPIED_BYTES,
    );
    const more = lost.length > 1 ? ` and ${lost.length - 1} more` : '';
    const title = `${project.title}, with the old ${lost[0]}${more}`;
    const patch = firstPatch({ ...project, title, assets: Object.fromEntries(assets) });
    await this.store.save({ ...patch, deletedAt: patch.savedAt });
  }

  /** Storage that is too full to take a journal can still be read, and the journal waits. */
  #recover(): Promise<boolean> {
    return (this.#recovering ??= this.journal.replay(this.store).then(
      () => true,
      () => false,
    ));
  }
}
