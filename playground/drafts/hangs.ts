import crc32 from 'crc-32';
import type { Player } from '../player/player';
import type { Project } from '../project/project';
import { browserMemory, tabMemory, wasReloaded } from './memory';

const HUNG = 'hung';
const RUNNING = 'running';
const REMEMBERED = 20;

const markOf = ({ files }: Project): number =>
  crc32.str(JSON.stringify(Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1))));

/** Whether this code hung when it was last run, or took its whole tab down. */
export function hungLastTime(project: Project): boolean {
  // A duplicated tab has the mark of the one that is still running.
  const keys = wasReloaded() ? [HUNG, RUNNING] : [HUNG];
  const marks = keys.flatMap((key) => memoryOf(key).get<number[]>(key) ?? []);
  return marks.includes(markOf(project));
}

/** Keeps {@link hungLastTime} true to a player. Edits do not clear a hang: only the next run does. */
export function watchForHangs(player: Player, signal: AbortSignal): void {
  let hung = hungLastTime(player.view.project);
  let marked: { key: string | undefined; files: Project['files']; mark: number } | undefined;
  const remark = (key: string | undefined): void => {
    const { project } = player.view;
    if (marked?.key === key && marked?.files === project.files) return;
    const mark = markOf(project);
    for (const each of [HUNG, RUNNING]) {
      const marks = memoryOf(each).get<number[]>(each) ?? [];
      const others = marks.filter((other) => other !== mark && other !== marked?.mark);
      const kept = (each === key ? [...others, mark] : others).slice(-REMEMBERED);
      memoryOf(each).set(each, kept.length > 0 ? kept : undefined);
    }
    marked = { key, files: project.files, mark };
  };
  // A tab that dies says nothing, so it is one that leaves its mark in place.
  const follow = (leaving = document.hidden): void => {
    const { state, starting } = player.view;
    const live = starting || state === 'running';
    if (live || state === 'hung') hung = !live;
    remark(hung ? HUNG : live && !leaving ? RUNNING : undefined);
  };
  let gone = false;
  const stop = player.subscribe(() => follow(gone || document.hidden));
  document.addEventListener('visibilitychange', () => follow(), { signal });
  addEventListener('pagehide', () => follow((gone = true)), { signal });
  addEventListener('pageshow', () => follow((gone = false)), { signal });
  signal.addEventListener('abort', () => {
    stop();
    follow(true);
  });
}

function memoryOf(key: string): typeof tabMemory {
  return key === HUNG ? browserMemory : tabMemory;
}
