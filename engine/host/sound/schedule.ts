/** Seconds that sound is scheduled ahead by: the least, the usual and the most. */
const LEAD = { least: 0.003, usual: 0.015, most: 0.06 };
/** The most game time that one mix usually covers: ten ticks. */
const MAX_SPAN = 10 / 120;

/**
 * Ties game time to the audio clock. Mixes arrive unevenly, so the tie is moved only when it must
 * be, and sounds keep the spacing that they had in the game.
 */
export class Schedule {
  /** Add this to a game time to get the audio clock's. */
  offset = NaN;
  /** The game time that the last mix covered. */
  from = 0;
  to = 0;

  /** Takes in a mix, given the game time of the one before it. */
  advance(previous: number, time: number, now: number): void {
    this.from = Math.min(time, Math.max(previous, time - MAX_SPAN));
    this.to = time;
    const lead = this.from + this.offset - now;
    if (!(lead >= LEAD.least && lead <= LEAD.most)) this.offset = now + LEAD.usual - this.from;
  }
}
