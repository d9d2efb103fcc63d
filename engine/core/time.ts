export const TICKS_PER_SECOND = 120;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** What a script's calendar says at tick 0: 1 January 2026, in seconds. */
export const START_OF_TIME = 1_767_225_600;

/** Every second tick is drawn. */
export const TICKS_PER_FRAME = 2;

/** Sums of 1/120 are inexact. Anything this close to its deadline has reached it. */
export const SLACK = 1e-6;
