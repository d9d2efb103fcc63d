export const TICKS_PER_SECOND = 120;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** Every second tick is drawn. */
export const TICKS_PER_FRAME = 2;
