import crc32 from 'crc-32';
import type { Player } from '../player/player';
import type { PlayerView } from '../player/view';
import type { Project } from '../project/project';
import { browserMemory } from './memory';

const HUNG = 'hung';
const REMEMBERED = 20;
const WAITS =
  'This project hung or crashed the last time that it ran, so it waits for you to press Run.';

const markOf = ({ files }: Project): number =>
  crc32.str(JSON.stringify(Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1))));

/** The name of a note in storage, and of a lock. A tab that dies leaves the note and loses the lock. */
const runningName = (mark: number): string => `running:${mark}`;

const hungMarks = (): number[] => browserMemory.get<number[]>(HUNG) ?? [];

/**
 * Holds a player back if its code hung when it was last run, or took its whole tab down, and
 * remembers whether it does so now. The player must not come into view before this resolves.
 */
export async function guardAgainstHangs(player: Player, signal: AbortSignal): Promise<void> {
  const hung = await hungLastTime(markOf(player.view.project));
  if (signal.aborted) return;
  if (hung) player.waitForRun(WAITS);
  watch(player, hung, signal);
}

async function hungLastTime(mark: number): Promise<boolean> {
  if (hungMarks().includes(mark)) return true;
  const name = runningName(mark);
  if (!browserMemory.get(name)) return false;
  // A page without HTTPS has no locks.
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return !held.some((lock) => lock.name === name);
}

/** Edits do not clear a hang: only the next run does. */
function watch(player: Player, hung: boolean, signal: AbortSignal): void {
  let noted: { note: Note | undefined; files: Project['files']; undo?: () => void } | undefined;
  let gone = false;
  const follow = (): void => {
    const { view } = player;
    const { state, starting, project } = view;
    if (starting || state === 'running' || state === 'hung') hung = state === 'hung';
    // A hidden tab runs nothing, and a phone may end it without a word.
    const isAtRisk = mayRunCode(view) && !gone && !document.hidden;
    const note = hung ? noteHung : isAtRisk ? noteRunning : undefined;
    if (noted?.note === note && noted?.files === project.files) return;
    noted?.undo?.();
    noted = { note, files: project.files, undo: note?.(markOf(project)) };
  };
  const setGone = (isGone: boolean): void => {
    gone = isGone;
    follow();
  };
  const stop = player.subscribe(follow);
  document.addEventListener('visibilitychange', follow, { signal });
  addEventListener('pagehide', () => setGone(true), { signal });
  addEventListener('pageshow', () => setGone(false), { signal });
  signal.addEventListener('abort', () => {
    stop();
    setGone(true);
  });
}

/** An edit may be tried out of sight at any moment. */
function mayRunCode({ state, starting, edited, seeking, rewriting }: PlayerView): boolean {
  return state === 'running' || starting || edited || !!seeking || rewriting !== undefined;
}

/** Writes something down about the code with this mark, and returns what takes that back. */
type Note = (mark: number) => () => void;

function noteHung(mark: number): () => void {
  const others = (): number[] => hungMarks().filter((other) => other !== mark);
  browserMemory.set(runningName(mark), undefined);
  browserMemory.set(HUNG, [...others(), mark].slice(-REMEMBERED));
  return () => browserMemory.set(HUNG, others());
}

function noteRunning(mark: number): () => void {
  const name = runningName(mark);
  let unlock: () => void;
  const over = new Promise<void>((resolve) => (unlock = resolve));
  // A browser that refuses its storage refuses locks too.
  navigator.locks?.request(name, { mode: 'shared' }, () => over).catch(() => {});
  browserMemory.set(name, true);
  return () => {
    browserMemory.set(name, undefined);
    unlock();
  };
}
