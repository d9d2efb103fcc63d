import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { ProjectError, type Project } from '../project/project';
import { DRAFT_FORMAT, patched, standing, type Draft, type Patch } from './draft';
import { fromStored, toStored } from './stored-replay';

export const DATABASE = 'anchor-playground';
const STORES = ['drafts', 'assets'] as const;

interface Schema extends DBSchema {
  drafts: { key: string; value: Draft };
  assets: { key: [draft: string, name: string]; value: Uint8Array };
}
type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

export interface LoadedDraft {
  draft: Draft;
  project: Project;
  /** Why the project has come without its replay. */
  replayLost?: string;
}

/** The drafts in this browser's IndexedDB. Each change is one transaction, of which every tab hears. */
export class DraftStore {
  #opening: Promise<IDBPDatabase<Schema>> | undefined;
  readonly #channel: BroadcastChannel;
  readonly #listeners = new Set<(id: string) => void>();

  constructor(private readonly name = DATABASE) {
    this.#channel = new BroadcastChannel(name);
    this.#channel.onmessage = ({ data }: MessageEvent<string>) => this.#tellListeners(data);
  }

  watch(listener: (id: string) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** The last saved comes first. Deleted ones are among them. */
  async list(): Promise<Draft[]> {
    const drafts = await (await this.#database()).getAll('drafts');
    return drafts.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Assets that have not changed since `known` are taken from it. */
  async load(id: string, known?: LoadedDraft): Promise<LoadedDraft | undefined> {
    const reading = (await this.#database()).transaction(STORES);
    const draft = await reading.objectStore('drafts').get(id);
    if (!draft) return undefined;
    if (draft.format > DRAFT_FORMAT) {
      throw new ProjectError('A newer version of the site saved this project. Reload the page.');
    }
    const assets = Object.entries(draft.assets).map(async ([name, { version }]) => {
      const isKnown = known?.draft.assets[name]?.version === version;
      const stored = isKnown ? undefined : await reading.objectStore('assets').get([id, name]);
      return [name, stored ?? toStored(known!.project).assets[name]] as const;
    });
    const { settings, files } = draft;
    const whole = { ...settings, files, assets: Object.fromEntries(await Promise.all(assets)) };
    let replayLost: string | undefined;
    const project = fromStored(whole, (message) => (replayLost = message));
    return { draft, project, replayLost };
  }

  /** Gives the draft as it then is, or nothing if the patch would overwrite another tab's work. */
  save(patch: Patch): Promise<Draft | undefined> {
    return this.#write(patch.id, async (writing, stored) => {
      const verdict = standing(stored, patch);
      if (verdict !== 'fits') return verdict === 'applied' ? stored : undefined;
      const draft = patched(stored, patch);
      const assets = writing.objectStore('assets');
      await Promise.all([
        writing.objectStore('drafts').put(draft),
        ...patch.assets.map(([name, bytes]) =>
          // A view would be stored with all of the buffer behind it.
          bytes ? assets.put(bytes.slice(), [draft.id, name]) : assets.delete([draft.id, name]),
        ),
      ]);
      return draft;
    });
  }

  /** Marks a draft as deleted at a time, or with `undefined` brings it back. */
  setDeleted(id: string, deletedAt: number | undefined): Promise<void> {
    return this.#write(id, async (writing, stored) => {
      if (stored) await writing.objectStore('drafts').put({ ...stored, deletedAt });
    });
  }

  /** Frees the room of a draft, if it is still marked as deleted or storage is too full to mark it. */
  purge(id: string, unmarked = false): Promise<void> {
    return this.#write(id, async (writing, stored) => {
      if (stored?.deletedAt === undefined && !unmarked) return;
      await writing.objectStore('drafts').delete(id);
      await writing.objectStore('assets').delete(IDBKeyRange.bound([id], [id, []]));
    });
  }

  async close(): Promise<void> {
    this.#channel.close();
    (await this.#opening)?.close();
  }

  async #write<Result>(
    id: string,
    work: (writing: Writing, stored: Draft | undefined) => Promise<Result>,
  ): Promise<Result> {
    const writing = (await this.#database()).transaction(STORES, 'readwrite');
    const working = writing
      .objectStore('drafts')
      .get(id)
      .then((stored) => work(writing, stored));
    try {
      await Promise.all([working, writing.done]);
    } catch (error) {
      // A request that throws leaves its transaction open, with half of the change in it.
      await Promise.allSettled([(async () => writing.abort())()]);
      throw writing.error ?? error;
    }
    this.#channel.postMessage(id);
    this.#tellListeners(id);
    return working;
  }

  #tellListeners(id: string): void {
    for (const listener of this.#listeners) listener(id);
  }

  /** A connection that fails or is closed from outside is made again at the next call. */
  async #database(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => void (this.#opening = undefined);
    this.#opening ??= openDB<Schema>(this.name, 1, {
      upgrade(database) {
        database.createObjectStore('drafts', { keyPath: 'id' });
        database.createObjectStore('assets');
      },
      blocking(_current, _wanted, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    this.#opening.catch(forget);
    return this.#opening;
  }
}
