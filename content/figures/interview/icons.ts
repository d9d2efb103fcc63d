import { ink } from '../kit';

/** Draws a small picture, about 22 pixels across, round the origin. */
export type Icon = (layer: Layer) => void;

export function emojiIcon(name: EmojiName): Icon {
  return (layer) => layer.image(emoji(name, 22), 0, 0);
}

export const bodyIcon: Icon = (layer) => {
  layer.circleLine(0, 0, 10, colors.blue, { lineWidth: 2 });
  layer.circle(0, 0, 2, colors.blue);
};

export const springIcon: Icon = (layer) => {
  layer.polyline([-11, 0, -8, 0, -6, -7, -2, 7, 2, -7, 6, 7, 8, 0, 11, 0], 2, colors.green);
};

export const timerIcon: Icon = (layer) => drawClock(layer, 0, 0, 0.35);

/** A clock face, filled to a fraction of the way round. */
export function drawClock(
  layer: Layer,
  x: number,
  y: number,
  filled: number,
  shade = ink.accent,
): void {
  const noon = -Math.PI / 2;
  layer.circle(x, y, 10, colors.bg);
  layer.circleLine(x, y, 10, shade, { lineWidth: 2 });
  layer.arc(x, y, 6, noon, noon + 2 * Math.PI * clamp(filled, 0, 1), shade);
}
