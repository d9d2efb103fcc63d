import { placeBy } from '../../sharing/place';

const GAP = 8;
/** Enough for the clip's controls. With less on either side, it covers the timeline after all. */
const LEAST_HEIGHT = 220;
const WHOLE_HEIGHT = 360;

/** Scrolls the page to leave room under the player's bars, as far as it can with the game in view. */
export function makeRoomBelow(row: HTMLElement): void {
  const { top } = row.closest('anchor-player')!.getBoundingClientRect();
  const header = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  const lacking = row.parentElement!.getBoundingClientRect().bottom + WHOLE_HEIGHT - innerHeight;
  scrollBy({ top: Math.max(0, Math.min(lacking, top - header)), behavior: 'instant' });
}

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
