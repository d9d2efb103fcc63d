import { FAMILY, FAMILY_SIZE, SYMBOL_SIZE } from './designs';
import type { Stamp } from './sheet';

/** No two symbols are nearer than this, so none touch, however they are turned. */
export const SPACING = 15;
/** From the edge to the middle of the nearest symbol. */
const MARGIN = SYMBOL_SIZE + 3;

/** A place for a symbol. */
export interface Site extends Vec2 {
  /** Pixels into the rock, or on the floor less than 0. */
  depth: number;
}

/** Chooses a design for a site, or leaves it bare. */
type Pattern = (site: Site, random: Random) => number | undefined;

const anyOf = (family: number, random: Random): number =>
  family * FAMILY_SIZE + random.int(0, FAMILY_SIZE - 1);

const PATTERNS = {
  /** A little of everything, with grit between. */
  scatter: (_, random) => anyOf(random.weighted([3, 3, 1, 6]), random),

  /** Bands that follow the edge, a family to each. */
  strata: ({ depth }, random) => {
    const bands = [FAMILY.grit, FAMILY.rune, undefined, FAMILY.sky, FAMILY.water, undefined];
    const family = bands[Math.floor(depth / 20) % bands.length];
    return family === undefined ? undefined : anyOf(family, random);
  },

  /** Colonies of one design. */
  patches: ({ x, y }, random) => {
    const colony = Math.floor(random.noise(x / 170, y / 170, 0.5) * 6);
    return loop(colony * 11 + random.seed, 4 * FAMILY_SIZE);
  },

  /** Winding seams of runes, in almost bare rock. */
  veins: ({ x, y }, random) => {
    const away = Math.abs(random.noise(x / 90, y / 90, 0.5));
    if (away < 0.1) return anyOf(FAMILY.rune, random);
    return away < 0.22 ? anyOf(FAMILY.grit, random) : undefined;
  },

  /** Only the long designs, which show a flow best. */
  current: (_, random) => anyOf(FAMILY.water, random),
} satisfies Record<string, Pattern>;

export type PatternName = keyof typeof PATTERNS;

/** Which way symbols are turned. `along` lays them parallel to the nearest edge. */
export type Flow = 'upright' | 'along' | 'tumbled';

/** Even but unruly places all over a map, by Poisson-disc sampling. */
export function findSites(field: DistanceField, random: Random): Site[] {
  return geometry
    .poissonDisc(field.area, SPACING, { random })
    .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y), depth: field.at(x, y) }));
}

export const isOnRock = ({ depth }: Site): boolean => depth > MARGIN;

/** A little grit for the floor. Without it, nothing there would show that the camera is moving. */
export function chooseGrit(sites: Site[], random: Random): Stamp[] {
  return sites
    .filter(({ depth }) => depth < -MARGIN && random.bool(0.3))
    .map(({ x, y }) => ({ x, y, design: anyOf(FAMILY.grit, random), rotation: 0 }));
}

export function chooseStamps(
  sites: Site[],
  field: DistanceField,
  { pattern, flow, seed }: { pattern: PatternName; flow: Flow; seed: number },
): Stamp[] {
  const random = new Random(seed);
  return sites.filter(isOnRock).flatMap((site) => {
    const design = PATTERNS[pattern](site, random);
    // This is drawn for every flow, so that turning the symbols does not also change them.
    const tumbled = random.angle();
    if (design === undefined) return [];
    const rotation = flow === 'along' ? alongEdge(field, site) : { upright: 0, tumbled }[flow];
    return [{ x: site.x, y: site.y, design, rotation }];
  });
}

/** The field climbs straight away from the edge, so a quarter turn from uphill runs along it. */
function alongEdge(field: DistanceField, { x, y }: Vec2): number {
  const step = 2 * field.cellSize;
  const slopeX = field.at(x + step, y) - field.at(x - step, y);
  const slopeY = field.at(x, y + step) - field.at(x, y - step);
  return angle(slopeX, slopeY) + Math.PI / 2;
}
