import type { Project } from '../project/project';
import { hasStaleReplay } from './provenance';
import type { Replay } from './replay';
import { Tape } from './tape';

/** A project that plays a replay just as it was recorded: no control of its own overrules it. */
export function withReplay(project: Project, replay: Replay): Project {
  const overruling = Tape.from(replay).overruledBy(project.tuning);
  const kept = Object.entries(project.tuning).filter(([name]) => !overruling.includes(name));
  return { ...project, tuning: Object.fromEntries(kept), replay };
}

/** The same copy each time, since packing a replay is remembered by its identity. */
const unhashed = new WeakMap<Replay, Replay>();

/** For code that was edited after its replay was made. The old hashes would only raise a false alarm. */
export function withoutHashes(project: Project): Project {
  const { replay } = project;
  if (!replay) return project;
  if (!unhashed.has(replay)) unhashed.set(replay, { ...replay, hashes: [] });
  return { ...project, replay: unhashed.get(replay) };
}

/** As a link should hold it. */
export function withoutStaleHashes(project: Project): Project {
  return hasStaleReplay(project) ? withoutHashes(project) : project;
}
