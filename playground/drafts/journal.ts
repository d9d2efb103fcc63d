import { fromUint8Array, toUint8Array } from 'js-base64';
import { createProject } from '../project/project';
import { DRAFT_FORMAT, firstPatch, forkTitle, withPatch, type Patch } from './draft';
import type { Memory } from './memory';
import type { DraftStore } from './store';

const KEY = 'journal:';
/** All of localStorage holds about five million characters. */
const MAX_ASSET_BYTES = 1024 * 1024;

/** Its assets are in base64. */
type Entry = Omit<Patch, 'assets'> & { assets: [string, string | null][] };

/**
 * What each tab has changed and IndexedDB has not yet confirmed. A tab that closes takes its
 * unfinished transactions with it, but localStorage is written before the keystroke is over.
 */
export class Journal {
  constructor(private readonly memory: Memory) {}

  /** Says whether the whole patch is now safe. Typed text is kept even if large assets cannot be. */
  write(patch: Patch): boolean {
    const size = patch.assets.reduce((sum, [, bytes]) => sum + (bytes?.length ?? 0), 0);
    const put = (assets: Patch['assets']): boolean =>
      this.memory.set(KEY + patch.revision.writer, {
        ...patch,
        assets: assets.map(([name, bytes]) => [name, bytes && fromUint8Array(bytes)]),
      } satisfies Entry);
    if (size <= MAX_ASSET_BYTES && put(patch.assets)) return true;
    put([]);
    return false;
  }

  clear(writer: string): void {
    this.memory.set(KEY + writer, undefined);
  }

  /** The oldest comes first. */
  patches(): Patch[] {
    const entries = this.memory.keys(KEY).flatMap((key) => this.memory.get<Entry>(key) ?? []);
    return entries
      .filter(({ format }) => format <= DRAFT_FORMAT)
      .sort((a, b) => a.savedAt - b.savedAt)
      .map(({ assets, ...rest }) => ({
        ...rest,
        assets: assets.map(([name, text]) => [name, text === null ? null : toUint8Array(text)]),
      }));
  }

  /** Finishes every tab's saves. That is harmless to a tab that is still open and saving by itself. */
  async replay(store: DraftStore): Promise<void> {
    for (const entry of this.patches()) {
      // Half a step back, since an open tab's own save of this revision may hold assets that this lacks.
      const revision = { ...entry.revision, count: entry.revision.count - 0.5 };
      const patch = { ...entry, revision };
      if (!(await store.save(patch))) await saveApart(store, patch);
      const { writer, count } = entry.revision;
      if (this.memory.get<Entry>(KEY + writer)?.revision.count === count) this.clear(writer);
    }
  }
}

async function saveApart(store: DraftStore, patch: Patch): Promise<void> {
  const theirs = (await store.load(patch.id))?.project;
  const project = withPatch(theirs ?? createProject({ files: { 'main.ts': '' } }), patch);
  if (theirs) project.title = forkTitle(project.title);
  // Named after the patch, so that two tabs that replay it make one copy.
  const { writer, count } = patch.revision;
  await store.save({
    ...firstPatch(project),
    id: writer + Math.ceil(count),
    savedAt: patch.savedAt,
  });
}
