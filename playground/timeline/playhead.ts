import { TICKS_PER_SECOND } from '../../engine/core/time';
import type { Player } from '../player/player';
import type { PlayerView } from '../player/view';

/** Where the reader has put the playhead, which the picture may not have reached. */
export function playheadOf({ seeking, tick }: PlayerView): number {
  return seeking?.to ?? tick;
}

/** A run that is sought counts as running until the seek lands, but its picture already stands still. */
export function isMoving({ state, seeking }: PlayerView): boolean {
  return state === 'running' && !seeking;
}

export function nearestThumbnail(
  { thumbnails }: PlayerView,
  to: number,
  within = Infinity,
): ImageBitmap | undefined {
  const distance = ({ tick }: { tick: number }): number => Math.abs(tick - to);
  const near = thumbnails.filter((each) => distance(each) <= within);
  return near.sort((a, b) => distance(a) - distance(b)).at(0)?.picture;
}

export function togglePlaying(player: Player): void {
  if (isMoving(player.view)) player.pause();
  else player.run();
}

type Key = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>;

/** Moves the playhead as a key asks. Returns whether the key is one of the timeline's. */
export function moveByKey({ timeline, view }: Player, event: Key): boolean {
  if (event.altKey || event.ctrlKey || event.metaKey) return false;
  const seek = (tick: number): void => timeline.seek(Math.min(tick, view.length));
  const second = (way: 1 | -1): void => seek(playheadOf(view) + way * TICKS_PER_SECOND);
  const arrow = (way: 1 | -1): void => (event.shiftKey ? second(way) : timeline.step(way));
  const moves: Record<string, (() => void) | undefined> = {
    ArrowLeft: () => arrow(-1),
    ArrowDown: () => arrow(-1),
    ArrowRight: () => arrow(1),
    ArrowUp: () => arrow(1),
    PageDown: () => second(-1),
    PageUp: () => second(1),
    Home: () => seek(0),
    End: () => seek(Infinity),
  };
  const move = moves[event.key];
  move?.();
  return move !== undefined;
}
