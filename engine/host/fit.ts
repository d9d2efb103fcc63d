export interface Size {
  width: number;
  height: number;
}

/** Where a game's screen goes in a box, in CSS pixels. */
export interface Placement extends Size {
  left: number;
  top: number;
  /** Device pixels for each game pixel: a whole number, unless that would leave the game tiny. */
  scale: number;
  /** At any but a whole scale, nearest pixel would drop or double whole lines. */
  imageRendering: 'pixelated' | 'auto';
}

/** In a box that is smaller than the game, whole pixels must still give this share of the most. */
const LEAST_SHARE = 0.7;

/** Centres a screen in a box, as large as whole device pixels allow. */
export function fitScreen(screen: Size, box: Size, pixelRatio: number): Placement {
  const across = box.width * pixelRatio;
  const down = box.height * pixelRatio;
  // A box's size is reported in whole CSS pixels, so it may be up to one of those short.
  const whole = Math.floor(
    Math.min((across + pixelRatio) / screen.width, (down + pixelRatio) / screen.height),
  );
  const most = Math.min(across / screen.width, down / screen.height);
  // At ratio 2, whole pixels would show a game 240 wide on a phone of 390, with text too small to read.
  const isTiny = whole < 1 || (most < pixelRatio && whole < most * LEAST_SHARE);
  const scale = isTiny ? most : whole;
  return {
    left: Math.max(0, Math.floor((across - screen.width * scale) / 2)) / pixelRatio,
    top: Math.max(0, Math.floor((down - screen.height * scale) / 2)) / pixelRatio,
    width: (screen.width * scale) / pixelRatio,
    height: (screen.height * scale) / pixelRatio,
    scale,
    imageRendering: Number.isInteger(scale) ? 'pixelated' : 'auto',
  };
}
