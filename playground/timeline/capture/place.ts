import { placeBy } from '../../sharing/place';

const GAP = 8;
/** With less room than this on either side, it covers the timeline after all. */
const LEAST_HEIGHT = 200;

/** Puts the panel under the player's bars, or over them, so that the timeline can still be used. */
export function placeClearOfTimeline(panel: HTMLElement): void {
  const row = panel.closest<HTMLElement>('.timeline')!;
  const { bottom } = row.parentElement!.getBoundingClientRect();
  const below = innerHeight - bottom - 2 * GAP;
  const above = row.getBoundingClientRect().top - 2 * GAP;
  const goesBelow = below >= Math.min(panel.scrollHeight, above);
  const room = goesBelow ? below : above;
  const fits = room >= LEAST_HEIGHT && room < innerHeight;
  panel.style.maxHeight = fits ? `${room}px` : '';
  placeBy(panel, row);
  if (fits && goesBelow) panel.style.top = `${Math.max(GAP, bottom + GAP)}px`;
}
