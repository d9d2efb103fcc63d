import type { Project } from '../project/project';
import type { Replay } from './replay';

/** What of a project decides how its input plays out. */
export type Code = Pick<Project, 'files' | 'assets' | 'seed'>;

const recordedWith = new WeakMap<Replay, Code | undefined>();

/** Only the first word on a replay counts, so that one which comes back by Undo is as stale as it was. */
export function noteRecordedWith(replay: Replay, code: Code | undefined): void {
  if (recordedWith.has(replay)) return;
  recordedWith.set(replay, code && { files: code.files, assets: code.assets, seed: code.seed });
}

/** The code that its hashes are of, if that is known. A replay that is new here is taken to be this project's. */
export function codeBehind(replay: Replay, project: Code): Code | undefined {
  noteRecordedWith(replay, project);
  return recordedWith.get(replay);
}

/** Whether a project has been edited since it got its replay, whose hashes then prove nothing. */
export function hasStaleReplay(project: Project): boolean {
  const code = project.replay ? codeBehind(project.replay, project) : project;
  return !code || runsDiffer(code, project);
}

export function runsDiffer(a: Code, b: Code): boolean {
  return a.files !== b.files || a.assets !== b.assets || a.seed !== b.seed;
}
