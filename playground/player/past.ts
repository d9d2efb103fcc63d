import { TICKS_PER_SECOND } from '../../engine/core/time';
import type { Project } from '../project/project';
import { hasStaleReplay } from '../replay/provenance';
import type { Origin } from '../sandbox/protocol';
import type { PlayerView } from './view';

/** A run that broke sooner than this has no past worth keeping. */
export const SHORTEST_PAST = TICKS_PER_SECOND;

/** Decides what a player's next run starts from: nothing, the project's replay, or the last run's input. */
export class Past {
  /** The tick at which a new run opens the project's replay, until the reader leaves that. */
  replayFrom: number | undefined;
  /** The frame holds a recording that edited code has yet to get through. */
  owed = false;
  /** The edits that were last tried were made in the past, wherever the reader has gone since. */
  edited = false;

  constructor({ replay }: Project) {
    this.replayFrom = replay && (replay.moment ?? 0);
  }

  /** Whether the reader has stepped out of the present: by pausing, or into a recording. */
  isVisited({ length, source, tick, seeking, problem }: PlayerView, wantsPlay: boolean): boolean {
    if (length === 0 || this.owed) return this.owed;
    if (source !== 'own' || seeking) return true;
    return problem ? tick >= SHORTEST_PAST : !wantsPlay || tick < length;
  }

  /** Whether edited code is run on the same input, to the same moment. */
  isKept(view: PlayerView, wantsPlay: boolean): boolean {
    return this.isVisited(view, wantsPlay) || (view.carriesOn && view.length > 0);
  }

  /** For a run that does not keep it. With no replay to open, it runs this many ticks at once. */
  originOf(project: Project, ticks: number): Origin {
    const { replayFrom: tick } = this;
    if (!project.replay || tick === undefined) return { type: 'fresh', ticks };
    return { type: 'replay', replay: project.replay, tick, checked: !hasStaleReplay(project) };
  }
}
