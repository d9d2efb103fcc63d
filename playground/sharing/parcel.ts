import type { Player } from '../player/player';
import type { PlayerView } from '../player/view';
import type { Project } from '../project/project';
import { withReplay } from '../replay/with-replay';
import type { LinkOptions } from './make-link';

type Sender = Pick<Player, 'view'> & {
  timeline: Pick<Player['timeline'], 'record'>;
};

/** What leaves a player: as a link, a zip or a page. */
export interface Parcel extends LinkOptions {
  project: Project;
}

/** The project with the run so far, and its moment. This pauses the game. */
export async function parcelWithRun(player: Sender): Promise<Parcel> {
  const replay = await player.timeline.record();
  const refusal = whyNoRun(player.view);
  if (refusal) throw new Error(refusal);
  return { project: withReplay(player.view.project, replay) };
}

/** The project with its demonstration, if it has one, but not with a run that someone shared. */
export function parcelWithoutRun(player: Sender): Parcel {
  const { replay, ...rest } = player.view.project;
  if (replay?.moment !== undefined) return { project: rest, anyDemonstration: true };
  return { project: player.view.project };
}

/** The reason, if the run cannot be sent. */
export function whyNoRun({ edited, length }: PlayerView): string | undefined {
  if (edited) return 'The code has changed since this run. Run it first, so that the two match.';
  return length === 0 ? 'Nothing has been recorded yet.' : undefined;
}

/** Whether the reader has stopped at, or gone back to, a moment that they would not want to lose. */
export function isAtAMoment(view: PlayerView): boolean {
  const { source, state, seeking, recordedTuning } = view;
  if (source === 'demo' || whyNoRun(view) !== undefined) return false;
  return state === 'paused' || seeking !== undefined || recordedTuning !== undefined;
}
