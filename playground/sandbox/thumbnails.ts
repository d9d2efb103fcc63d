import { TICKS_PER_SECOND } from '../../engine/core/time';

/** The longer side, in pixels. */
export const THUMBNAIL_SIZE = 160;
const MAX_THUMBNAILS = 100;

/** A run has at most one thumbnail in each span of this many ticks. It doubles as the run grows. */
function thumbnailSpacing(length: number): number {
  let spacing = TICKS_PER_SECOND;
  while (length > spacing * MAX_THUMBNAILS) spacing *= 2;
  return spacing;
}

/** Whether two ticks are near enough to share a thumbnail. */
export function shareThumbnail(a: number, b: number, length: number): boolean {
  const spacing = thumbnailSpacing(length);
  return Math.floor(a / spacing) === Math.floor(b / spacing);
}
