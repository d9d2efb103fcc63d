import type { Project } from '../project/project';
import {
  DRAFT_FORMAT,
  forkTitle,
  isSameRevision,
  latestRevision,
  newId,
  type Patch,
} from './draft';
import type { Journal } from './journal';
import type { DraftStore, LoadedDraft } from './store';
import { toStored } from './stored-replay';

const KINDS = ['files', 'assets'] as const;

export interface SaveState {
  /** Missing until the first edit. */
  id?: string;
  status: 'untouched' | 'saving' | 'saved' | 'failed' | 'deleted';
  /** Why it failed, for the reader. */
  failure?: string;
  /** Another tab changed the draft at the same moment, so this one has gone on in a copy. */
  forked?: boolean;
}

export interface SessionOptions {
  store: DraftStore;
  journal: Journal;
  project: Project;
  /** Missing for a link or an example, which becomes a new draft at its first edit. */
  draft?: LoadedDraft['draft'];
  /** The page whose embed this is. */
  page?: string;
  /** The project was changed from outside, and this is to be shown. */
  onReplace(project: Project): void;
}

/** Keeps one open project saved, and in step with other tabs. It is a Svelte store. */
export class DraftSession {
  #state: SaveState;
  #project: Project;
  /** What the store last held, as far as this tab knows. */
  #stored: LoadedDraft | undefined;
  readonly #writer = newId();
  #count = 0;
  /** The names that the store may not have yet, each with the count at its last change. */
  readonly #touched = { files: new Map<string, number>(), assets: new Map<string, number>() };
  #unsaved = false;
  #journalled = true;
  #writing: Promise<void> | undefined;
  readonly #listeners = new Set<(state: SaveState) => void>();
  readonly #stopWatching: () => void;

  constructor(private readonly options: SessionOptions) {
    const { project, draft, store } = options;
    this.#project = project;
    this.#stored = draft && { draft, project };
    this.#state = { id: draft?.id, status: draft ? restingStatus(this.#stored) : 'untouched' };
    this.#stopWatching = store.watch((id) => id === this.#state.id && void this.catchUp());
  }

  get state(): SaveState {
    return this.#state;
  }

  get project(): Project {
    return this.#project;
  }

  /** Closing the tab now could lose something. */
  get atRisk(): boolean {
    return this.#unsaved && (!this.#journalled || this.#state.status === 'failed');
  }

  subscribe(listener: (state: SaveState) => void): () => void {
    this.#listeners.add(listener);
    listener(this.#state);
    return () => void this.#listeners.delete(listener);
  }

  /** Takes the project as it now is. Only moving a slider makes no draft. */
  change(project: Project): void {
    const before = this.#project;
    this.#project = project;
    const keys = Object.keys({ ...before, ...project }) as (keyof Project)[];
    const differences = keys.filter((key) => project[key] !== before[key]);
    if (this.#state.id === undefined) {
      if (differences.some((key) => key !== 'tuning')) this.keep();
    } else if (differences.length > 0) {
      this.#record(before);
      void this.save();
    }
  }

  /** Makes a draft of a project that has none, edited or not, or brings its deleted one back. */
  keep(): void {
    if (this.#state.id === undefined) this.#beginDraft();
    else if (this.#state.status === 'deleted') this.#record(this.#project);
    void this.save();
  }

  /** Stores whatever is not stored yet. A failure shows in the state, and is never thrown. */
  save(): Promise<void> {
    if (this.#unsaved) this.#writing ??= this.#writeAll();
    return this.#writing ?? Promise.resolve();
  }

  /** Takes up what another tab has saved. With changes of its own, the next save finds the clash. */
  async catchUp(): Promise<void> {
    const known = this.#stored;
    if (!known || this.#unsaved) return;
    const loaded = await this.options.store.load(known.draft.id, known).catch(() => known);
    if (this.#unsaved) return;
    if (this.#stored !== known) return this.catchUp();
    if (loaded && !isSameRevision(latestRevision(loaded.draft), latestRevision(known.draft))) {
      const project = sharingUnchanged(loaded.project, this.#project);
      this.#stored = { draft: loaded.draft, project };
      this.options.onReplace((this.#project = project));
    }
    this.#update({ status: restingStatus(loaded) });
  }

  /** Saves that are under way still finish. */
  close(): void {
    this.#stopWatching();
  }

  /** Gives up what could not be saved. */
  discard(): void {
    this.#unsaved = false;
    this.options.journal.clear(this.#writer);
    this.#update({ status: 'deleted' });
  }

  #beginDraft(): void {
    this.#stored = undefined;
    this.#state = { ...this.#state, id: newId() };
    this.#record(undefined);
  }

  #record(project: Project | undefined): void {
    const before: Pick<Project, 'files' | 'assets'> = project
      ? toStored(project)
      : { files: {}, assets: {} };
    this.#count++;
    for (const kind of KINDS) {
      const now = toStored(this.#project)[kind];
      for (const name of Object.keys({ ...before[kind], ...now })) {
        if (now[name] !== before[kind][name]) this.#touched[kind].set(name, this.#count);
      }
    }
    this.#unsaved = true;
    this.#journalled = this.options.journal.write(this.#patch());
    // A failure stays in view until a save succeeds.
    this.#update(this.#state.status === 'failed' ? {} : { status: 'saving' });
  }

  #patch(): Patch {
    const { files, assets, ...settings } = toStored(this.#project);
    const changes = <Value>(
      names: Map<string, number>,
      values: Readonly<Record<string, Value>>,
    ): [string, Value | null][] =>
      [...names.keys()].map((name) => [name, Object.hasOwn(values, name) ? values[name] : null]);
    return {
      format: DRAFT_FORMAT,
      id: this.#state.id!,
      revision: { writer: this.#writer, count: this.#count },
      base: this.#stored && latestRevision(this.#stored.draft),
      settings,
      files: changes(this.#touched.files, files),
      assets: changes(this.#touched.assets, assets),
      savedAt: Date.now(),
      page: this.options.page,
    };
  }

  async #writeAll(): Promise<void> {
    try {
      while (this.#unsaved) await this.#writeOnce();
      this.#update({ status: 'saved', failure: undefined });
    } catch (error) {
      this.#update({ status: 'failed', failure: explainStorageFailure(error) });
    }
    this.#writing = undefined;
    // News that came during the save was not acted on.
    if (this.#state.status === 'saved') void this.catchUp();
  }

  async #writeOnce(): Promise<void> {
    const { store, journal } = this.options;
    const [patch, project] = [this.#patch(), this.#project];
    const draft = await store.save(patch);
    if (!draft) return this.#fork((await store.load(patch.id, this.#stored)) !== undefined);
    if (!isSameRevision(latestRevision(draft), patch.revision)) return this.#fork(true);
    this.#stored = { draft, project };
    for (const touched of Object.values(this.#touched)) {
      for (const [name, count] of touched) if (count <= patch.revision.count) touched.delete(name);
    }
    if (this.#count !== patch.revision.count) return;
    this.#unsaved = false;
    journal.clear(this.#writer);
  }

  /** Goes on in a draft of its own: beside another tab's, or in place of one that is gone for good. */
  #fork(clashed: boolean): void {
    if (clashed) {
      this.#project = { ...this.#project, title: forkTitle(this.#project.title) };
      this.#state = { ...this.#state, forked: true };
    }
    this.#beginDraft();
    this.options.onReplace(this.#project);
  }

  #update(changes: Partial<SaveState>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of this.#listeners) listener(this.#state);
  }
}

export function explainStorageFailure(error: unknown): string {
  return (error as Error | null)?.name === 'QuotaExceededError'
    ? "This browser's storage is full."
    : 'This browser refuses to store anything for this site.';
}

function restingStatus(loaded: LoadedDraft | undefined): SaveState['status'] {
  return loaded && loaded.draft.deletedAt === undefined ? 'saved' : 'deleted';
}

/** A player tells what has changed by identity, and a new title should not call for a new run. */
function sharingUnchanged(project: Project, before: Project): Project {
  const shared = <Part extends Record<string, unknown>>(part: Part, old: Part): Part =>
    Object.keys({ ...part, ...old }).every((name) => part[name] === old[name]) ? old : part;
  return {
    ...project,
    files: shared(project.files, before.files),
    assets: shared(project.assets, before.assets),
    tuning: shared(project.tuning, before.tuning),
  };
}
