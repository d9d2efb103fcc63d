import { TICKS_PER_FRAME, TICKS_PER_SECOND } from '../core/time';

const FRAME_MS = (1000 * TICKS_PER_FRAME) / TICKS_PER_SECOND;
const MAX_TICKS = 10;

/** Turns real time into ticks, in whole drawn frames, for a display of any rate. */
export class FrameClock {
  #last: number | undefined;
  /** Half a frame in hand keeps a 60 Hz display's jitter from dropping and doubling frames. */
  #owed = 0.5;

  /** The ticks to run at this time in milliseconds. Time beyond five frames is dropped. */
  ticksDue(now: number, speed = 1): number {
    this.#owed += this.#last === undefined ? 1 : ((now - this.#last) * speed) / FRAME_MS;
    this.#last = now;
    const frames = Math.floor(this.#owed);
    this.#owed -= frames;
    return Math.min(frames * TICKS_PER_FRAME, MAX_TICKS * Math.ceil(speed));
  }
}
