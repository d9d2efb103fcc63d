import type { Pinch } from './corridor';

export const DOOR_THICKNESS = 8;
export const DOOR_COLOR = darken(colors.orange, 0.45);

/** How far each end reaches into the rock. */
const REACH = 12;

/** The door's slab, from shut (0) to slid all the way up into the rock (1). */
export function doorBounds({ x, y, gap }: Pinch, openness: number): Bounds {
  const height = gap + 2 * REACH;
  return {
    x: x - DOOR_THICKNESS / 2,
    y: Math.round(y - height / 2 - openness * (height - REACH / 2)),
    width: DOOR_THICKNESS,
    height,
  };
}

/** The whole slab is always drawn. It is the layer that decides whether the rock covers its ends. */
export function drawDoor(layer: Layer, pinch: Pinch, openness: number): void {
  const { x, y, width, height } = doorBounds(pinch, openness);
  layer.rectangle(x, y, width, height, DOOR_COLOR);
  layer.rectangleLine(x, y, width, height, darken(DOOR_COLOR, 0.6), { lineWidth: 2 });
}
