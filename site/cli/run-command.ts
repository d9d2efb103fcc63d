import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { HeadlessRun, RunError } from '../../playground/headless/headless-run';
import type { LocalProject } from '../../playground/headless/read-project';
import { playReplay } from '../../playground/headless/replays';
import { FileError } from '../../playground/headless/text-file';
import { FolderError } from '../../playground/project/folder';
import type { Project } from '../../playground/project/project';
import type { Replay } from '../../playground/replay/replay';
import { readReplayFile, writeReplayFile } from '../../playground/replay/replay-file';
import type { Print } from '../../playground/runtime/console';
import { atItsLine, mentionLeftOut, readLocal } from './project-commands';

const USUAL_TICKS = 600;

interface RunOptions {
  ticks?: number;
  seed?: number;
  /** A file to play in place of the project's own, or `false` for none. */
  replay?: string | false;
  accept?: boolean;
}

const print: Print = (_level, text) => console.log(text);
const printEnd = (run: HeadlessRun): void => console.log(`tick ${run.tick} hash ${run.hash()}`);

export async function run(path: string, options: RunOptions): Promise<void> {
  const local = readLocal(path, { withReplay: options.replay === undefined });
  const { project } = local;
  const found = options.replay ? readReplay(options.replay) : ownReplay(local);
  if (options.accept && !(found && existsSync(found.file))) {
    throw new FileError(path, '--accept needs a .replay file: in its folder, or given by --replay');
  }
  try {
    await (found
      ? runReplay(project, found.replay, found.file, options)
      : runIdle(project, options));
  } catch (error) {
    // A file that was left out may be what it missed.
    mentionLeftOut(local);
    throw error instanceof RunError ? atItsLine(error.problem, local) : error;
  }
}

async function runIdle(project: Project, options: RunOptions): Promise<void> {
  const { ticks = USUAL_TICKS, seed = project.seed } = options;
  const headless = await HeadlessRun.start({ ...project, seed }, print);
  headless.advance(ticks);
  printEnd(headless);
}

async function runReplay(
  project: Project,
  replay: Replay,
  file: string,
  { ticks, seed = replay.seed, accept }: RunOptions,
): Promise<void> {
  const playback = await playReplay(project, { ...replay, seed }, { ticks, print });
  const { divergence, played } = playback;
  // Notes go to the error stream, so that the output still ends in the hash.
  const note = (text: string): void => console.warn(`${file}: ${text}`);
  printEnd(playback.run);
  if (accept) {
    writeFileSync(file, writeReplayFile({ ...replay, ...played }));
    note('it now has the hashes of this run');
  } else if (seed !== replay.seed) {
    note(`its hashes were not checked, as they are of seed ${replay.seed}`);
  } else if (divergence) {
    const { from, to } = divergence;
    const advice = 'If that is intended, run again with --accept';
    throw new FileError(file, `the run differs between ticks ${from} and ${to}. ${advice}`);
  } else if (replay.hashes.length === 0) {
    note('it has no hashes to check. --accept adds them');
  }
}

function ownReplay(local: LocalProject): { replay: Replay; file: string } | undefined {
  const { replay } = local.project;
  return replay && { replay, file: local.pathOf(local.replayFile!) };
}

function readReplay(file: string): { replay: Replay; file: string } {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new FileError(file, 'there is no such file');
  }
  try {
    return { replay: readReplayFile(file, readFileSync(file)), file };
  } catch (error) {
    throw error instanceof FolderError ? new FileError(file, error.problem) : error;
  }
}
