import type { InputEvent } from '../../engine/input/events';
import type { Project } from '../project/project';
import { checkReplay } from '../replay/check-replay';
import { eventOf, rowOf } from '../replay/event-row';
import type { Divergence, Replay } from '../replay/replay';
import { hashedTicks, Tape } from '../replay/tape';
import type { Print } from '../runtime/console';
import { HeadlessRun } from './headless-run';

export interface Playback {
  /** Where it stopped. */
  run: HeadlessRun;
  /** The first place at which the run was not as recorded. */
  divergence?: Divergence;
  /** What a recording of this run holds, as far as the replay or the run went. */
  played: Replay;
}

export interface PlayOptions {
  /** The replay's length unless given. Past that there is no input. */
  ticks?: number;
  print?: Print;
}

/**
 * Plays a replay as the player would, and checks its hashes. A control that the project sets to
 * something else stands there throughout. A script's failure is thrown as a `RunError`.
 */
export async function playReplay(
  project: Project,
  replay: Replay,
  { ticks = replay.ticks, print }: PlayOptions = {},
): Promise<Playback> {
  const recorded = Tape.from(replay);
  const tape = recorded.rewritten(
    replay.seed,
    recorded.overruledBy(project.tuning),
    project.tuning,
  );
  const run = await HeadlessRun.start({ ...project, seed: tape.seed, tuning: tape.tuning }, print);
  const inputs = new Map(tape.between(0, ticks));
  const goTo = (to: number): void => run.advance(to - run.tick, (tick) => inputs.get(tick) ?? []);

  const expected = new Map(replay.hashes);
  let divergence: Divergence | undefined;
  let matched = 0;
  for (const tick of hashedTicks(replay.ticks).filter((each) => each <= ticks)) {
    goTo(tick);
    const hash = run.hash();
    tape.check(tick, hash);
    if (expected.get(tick) === hash) matched = tick;
    else if (expected.has(tick)) divergence ??= { from: matched, to: tick };
  }
  const played = tape.toReplay(run.tick);
  goTo(ticks);
  return { run, divergence, played };
}

/**
 * Records a demonstration of an even number of ticks. `input` is asked once a frame, before each
 * odd tick, and may look at the run to decide.
 */
export async function recordReplay(
  project: Project,
  ticks: number,
  input: (tick: number, run: HeadlessRun) => InputEvent[],
  print?: Print,
): Promise<Replay> {
  const tape = new Tape(project.seed, project.tuning);
  const run = await HeadlessRun.start(project, print);
  for (const hashed of hashedTicks(ticks)) {
    run.advance(hashed - run.tick, (tick) => {
      const events = tick % 2 === 1 ? input(tick, run).map(checkedCopy) : [];
      tape.record(events);
      tape.length = tick;
      return events;
    });
    tape.check(hashed, run.hash());
  }
  const replay = tape.toReplay();
  checkReplay(replay);
  return replay;
}

/** A place between pixels would be played now, and stored as another. */
function checkedCopy(event: InputEvent): InputEvent {
  return eventOf(rowOf(event));
}
