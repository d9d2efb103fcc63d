import { placeBy } from '../../sharing/place';

const GAP = 8;
/** Enough for the clip's controls. With less on either side, it covers the timeline after all. */
const LEAST_HEIGHT = 220;

/** Puts the panel under the player's bars, or else over the game, so that the timeline can be used. */
export function placeClearOfTimeline(panel: HTMLElement): void {
  const row = panel.closest<HTMLElement>('.timeline')!;
  const { bottom } = row.parentElement!.getBoundingClientRect();
  const below = innerHeight - bottom - 2 * GAP;
  const above = row.getBoundingClientRect().top - 2 * GAP;
  const goesBelow = below >= LEAST_HEIGHT;
  const room = goesBelow ? below : above;
  const fits = room >= LEAST_HEIGHT && room < innerHeight;
  panel.style.maxHeight = fits ? `${room}px` : '';
  placeBy(panel, row);
  if (fits && goesBelow) panel.style.top = `${Math.max(GAP, bottom + GAP)}px`;
}
