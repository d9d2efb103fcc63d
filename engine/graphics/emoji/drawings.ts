import type { Outline } from '../resources';
import baked from './drawings.json' with { type: 'json' };

/** The side of the square that each drawing is in. */
export const BOX = 32;

export const drawings: Readonly<Record<string, readonly Outline[]>> = baked;
