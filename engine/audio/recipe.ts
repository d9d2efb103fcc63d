import type { Score } from './score';
import type { Synth } from './synth';

/** Where a sound's samples come from. The simulation only describes them, and a speaker makes them. */
export type Recipe = { file: string } | { synth: Synth } | { score: Score };

/** The most characters in a recipe's JSON. */
export const MAX_RECIPE_LENGTH = 100_000;
