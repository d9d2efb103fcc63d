import { clamp } from '../math/scalar';

/** Keeps a value that sits on a half, give or take rounding, from going either way by turns. */
const BIAS = 1e-6;

/**
 * Chooses which way to round a following camera's scroll, along one axis of the screen.
 *
 * If the scroll and the target are each rounded to the nearest pixel, they step on different frames
 * and the target trembles. So the scroll steps when the target does, but never against its own way.
 */
export class PixelLock {
  /** What to add to the exact scroll to make it whole: less than a pixel either way. */
  nudge = 0;
  #scroll = 0;

  /** `target` is where the target would be on screen with no scroll. */
  advance(scroll: number, target: number): void {
    const shown = Math.round(this.#scroll + this.nudge);
    const wanted = Math.round(target + scroll + BIAS) - Math.round(target);
    const next = (wanted - shown) * (scroll - this.#scroll) > 0 ? wanted : shown;
    this.nudge = clamp(next, Math.floor(scroll), Math.ceil(scroll)) - scroll;
    this.#scroll = scroll;
  }

  release(): void {
    this.nudge = 0;
  }
}
