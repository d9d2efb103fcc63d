// An hour's replay is a megabyte. Drafts keep it as an asset, so that a keystroke does not write it again.
import { ProjectError, type Project } from '../project/project';
import { checkReplay } from '../replay/check-replay';
import { damagedReplay } from '../replay/input-codec';
import { codeBehind, noteRecordedWith, type Code } from '../replay/provenance';
import type { Replay } from '../replay/replay';
import { salvage, type OnReplayLost } from '../replay/salvage';
import { fingerprint } from '../sharing/fingerprint';

/** No file can have this name. */
export const REPLAY_ASSET = '/replay';

/** A project with its replay, as JSON, among its assets. */
export type StoredProject = Omit<Project, 'replay'>;

/** The mark tells whether the draft has been edited since the hashes were taken. */
type StoredReplay = Replay & { recordedWith?: string };

// Changes are told by identity, so a replay and its bytes always stand for each other.
const bytesOf = new WeakMap<Replay, Uint8Array>();
const replayOf = new WeakMap<Uint8Array, Replay>();

export function toStored({ replay, ...project }: Project): StoredProject {
  if (!replay) return project;
  if (!bytesOf.has(replay)) {
    const code = codeBehind(replay, project);
    const stored: StoredReplay = { ...replay, recordedWith: code && markOf(code) };
    pair(replay, new TextEncoder().encode(JSON.stringify(stored)));
  }
  return { ...project, assets: { ...project.assets, [REPLAY_ASSET]: bytesOf.get(replay)! } };
}

/** A replay that cannot be read is left out. It stays in storage until it is replaced. */
export function fromStored(stored: StoredProject, onLost: OnReplayLost = () => {}): Project {
  const { [REPLAY_ASSET]: bytes, ...assets } = stored.assets;
  const project = { ...stored, assets };
  const replay = bytes && (replayOf.get(bytes) ?? salvage(() => parse(bytes, project), onLost));
  return { ...project, ...(replay && { replay }) };
}

function parse(bytes: Uint8Array, code: Code): Replay {
  try {
    const { recordedWith, ...replay } = JSON.parse(new TextDecoder().decode(bytes)) as StoredReplay;
    checkReplay(replay);
    noteRecordedWith(replay, recordedWith === markOf(code) ? code : undefined);
    pair(replay, bytes);
    return replay;
  } catch (error) {
    throw error instanceof ProjectError ? error : damagedReplay();
  }
}

function markOf({ files, assets, seed }: Code): string {
  return fingerprint({ title: '', tuning: {}, files, assets, seed });
}

function pair(replay: Replay, bytes: Uint8Array): void {
  bytesOf.set(replay, bytes);
  replayOf.set(bytes, replay);
}
