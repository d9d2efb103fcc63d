import type { Player } from '../../player/player';
import { createProject } from '../../project/project';
import type { Replay } from '../../replay/replay';
import { parcelWithRun } from '../../sharing/parcel';

/** The run so far, as a replay that plays from its start. */
export async function demonstrationOf(player: Player): Promise<Replay> {
  const replay = { ...(await parcelWithRun(player)).project.replay! };
  delete replay.moment;
  return replay;
}

/** What each player's project held before its replay was changed. It outlasts the panel. */
const undoable = new WeakMap<Player, { before?: Replay; after?: Replay }>();

export function changeReplay(player: Player, after: Replay | undefined): void {
  undoable.set(player, { before: player.view.project.replay, after });
  setReplay(player, after);
}

export function canUndo(player: Player, present: Replay | undefined): boolean {
  return undoable.has(player) && undoable.get(player)!.after === present;
}

export function undoChange(player: Player): void {
  const { before } = undoable.get(player)!;
  undoable.delete(player);
  setReplay(player, before);
}

function setReplay(player: Player, replay: Replay | undefined): void {
  player.setProject(createProject({ ...player.view.project, replay }));
}
