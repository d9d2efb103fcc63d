import type { Project } from '../project/project';
import { fromStored, toStored } from './stored-replay';

// Browsers hold these records, so every later release must read them. See format.test.ts.
export const DRAFT_FORMAT = 2;
/** A journal is replayed long before this many other tabs have written to its draft. */
const REMEMBERED_WRITERS = 32;

/** One tab's `count`th change. */
export interface Revision {
  writer: string;
  count: number;
}

/** A project as it is stored. Its assets lie apart, so that a keystroke does not write them again. */
export interface Draft {
  format: number;
  id: string;
  settings: Omit<Project, 'files' | 'assets' | 'replay'>;
  files: Project['files'];
  /** `version` changes whenever the bytes do. From format 2, its replay is among them. */
  assets: Record<string, { size: number; version: string }>;
  /** The last revision of each tab that has written to it, newest last. */
  revisions: Revision[];
  savedAt: number;
  deletedAt?: number;
  /** The path of the page whose embed it was made in. */
  page?: string;
}

/** What a tab has changed since `base`. A file or an asset that is `null` was removed. */
export interface Patch extends Pick<
  Draft,
  'format' | 'id' | 'settings' | 'savedAt' | 'deletedAt' | 'page'
> {
  revision: Revision;
  /** Missing for a draft that has not been stored yet. */
  base?: Revision;
  files: [name: string, text: string | null][];
  assets: [name: string, bytes: Uint8Array | null][];
}

export function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return [...words].map((word) => word.toString(36).padStart(7, '0')).join('');
}

export const latestRevision = (draft: Draft): Revision => draft.revisions.at(-1)!;

export const isSameRevision = (a: Revision, b: Revision | undefined): boolean =>
  a.writer === b?.writer && a.count === b.count;

/** Whether a draft has had a patch already, can take it, or has moved on without its writer knowing. */
export function standing(draft: Draft | undefined, patch: Patch): 'applied' | 'fits' | 'conflicts' {
  if (!draft) return patch.base ? 'conflicts' : 'fits';
  const { writer, count } = patch.revision;
  if (draft.revisions.some((each) => each.writer === writer && each.count >= count))
    return 'applied';
  const latest = latestRevision(draft);
  return latest.writer === writer || isSameRevision(latest, patch.base) ? 'fits' : 'conflicts';
}

/** Writing to a deleted draft brings it back. */
export function patched(draft: Draft | undefined, patch: Patch): Draft {
  const { id, settings, savedAt, deletedAt, revision, page } = patch;
  const version = `${revision.writer}:${revision.count}`;
  const others = draft?.revisions.filter(({ writer }) => writer !== revision.writer) ?? [];
  return {
    format: DRAFT_FORMAT,
    id,
    settings,
    files: changed(draft?.files, patch.files),
    assets: changed(
      draft?.assets,
      patch.assets.map(([name, bytes]) => [name, bytes && { size: bytes.length, version }]),
    ),
    revisions: [...others, revision].slice(-REMEMBERED_WRITERS),
    savedAt,
    deletedAt,
    page,
  };
}

/** The patch that makes a new draft of a whole project. */
export function firstPatch(project: Project): Patch {
  const { files, assets, ...settings } = toStored(project);
  return {
    format: DRAFT_FORMAT,
    id: newId(),
    revision: { writer: newId(), count: 1 },
    settings,
    files: Object.entries(files),
    assets: Object.entries(assets),
    savedAt: Date.now(),
  };
}

export function withPatch(project: Project, patch: Patch): Project {
  const { files, assets } = toStored(project);
  return fromStored({
    ...patch.settings,
    files: changed(files, patch.files),
    assets: changed(assets, patch.assets),
  });
}

function changed<Value>(
  before: Readonly<Record<string, Value>> = {},
  changes: [string, Value | null][],
): Record<string, Value> {
  const entries = [...new Map([...Object.entries(before), ...changes])];
  return Object.fromEntries(entries.filter((entry): entry is [string, Value] => entry[1] !== null));
}

/** For the side of a clash that gets a draft of its own. */
export const forkTitle = (title: string): string => `${title} (from another tab)`;
