import type { Project } from '../project/project';
import { firstPatch, latestRevision, type Draft } from './draft';
import type { Journal } from './journal';
import { DraftSession, type SessionOptions } from './session';
import type { DraftStore, LoadedDraft } from './store';

export const DAYS_IN_BIN = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

/** All of a reader's drafts, and what can be done with one that is not open. */
export class Library {
  #recovering: Promise<void> | undefined;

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

  async load(id: string): Promise<LoadedDraft | undefined> {
    await this.#recover();
    return this.store.load(id);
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
      base: latestRevision(draft),
    });
    if (!saved) await this.rename(id, title);
  }

  async duplicate(id: string): Promise<void> {
    const project = (await this.load(id))?.project;
    if (project) await this.add({ ...project, title: `${project.title} (copy)` });
  }

  async add(project: Project): Promise<void> {
    await this.store.save(firstPatch(project));
  }

  /** Storage that is too full to take a journal can still be read, and the journal waits. */
  #recover(): Promise<void> {
    return (this.#recovering ??= this.journal.replay(this.store).catch(() => {}));
  }
}
