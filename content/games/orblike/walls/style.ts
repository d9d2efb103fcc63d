import type { PaletteName } from './palettes';
import type { Flow, PatternName } from './patterns';

/** How walls are dressed. None of it touches their shape, so changing it is cheap. */
export interface Look {
  palette: PaletteName;
  pattern: PatternName;
  flow: Flow;
}

export const PALETTE_NAMES = [
  'tide',
  'ember',
  'moss',
  'dusk',
  'lagoon',
  'garnet',
  'opal',
] as const satisfies PaletteName[];
export const PATTERN_NAMES = [
  'scatter',
  'strata',
  'patches',
  'veins',
  'current',
] as const satisfies PatternName[];
export const FLOWS = ['upright', 'along', 'tumbled'] as const satisfies Flow[];

/** The current look. Every map's walls follow it, whichever way it is changed. */
export const look: Look = { palette: 'tide', pattern: 'scatter', flow: 'upright' };

export const nextPalette = (): PaletteName => after(look.palette, PALETTE_NAMES);

/** Each of these moves the look on by one, and returns the new name. */
export const cyclePalette = (): PaletteName => (look.palette = nextPalette());
export const cyclePattern = (): PatternName => (look.pattern = after(look.pattern, PATTERN_NAMES));
export const cycleFlow = (): Flow => (look.flow = after(look.flow, FLOWS));

function after<Name>(name: Name, names: readonly Name[]): Name {
  return names[(names.indexOf(name) + 1) % names.length];
}
