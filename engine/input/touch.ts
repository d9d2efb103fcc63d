/**
 * A finger on the screen, in whole game pixels. It is the same object from landing to lifting, so
 * keep it to follow that finger.
 */
export interface TouchPoint {
  /** Different for each touch of a run, counting from 0. A press of the mouse has -1. */
  readonly id: number;
  /** Pixels from the left. */
  readonly x: number;
  /** Pixels from the top. */
  readonly y: number;
  /** The `x` at which it landed. */
  readonly startX: number;
  /** The `y` at which it landed. */
  readonly startY: number;
  /** False once it has lifted. */
  readonly down: boolean;
  /** Whether it ended because the page began to scroll or the game lost the focus. That is no tap. */
  readonly cancelled: boolean;
}

/** A touch, or a press of the left mouse button, as the engine may change it. */
export type Contact = { -readonly [Key in keyof TouchPoint]: TouchPoint[Key] };

export function newContact(id: number, x: number, y: number): Contact {
  return { id, x, y, startX: x, startY: y, down: true, cancelled: false };
}
