import {
  generateCorridor,
  HEIGHT,
  WIDTH,
  type Corridor,
  type Recipe,
} from '../../games/orblike/corridor';
import { PALETTES, rockColor, SHADES } from '../../games/orblike/walls/palettes';
import { heading, ink, panel } from '../kit';
import { inWindow } from './view';

const layer = an.layer('figure');
const MAP = { x: 6, y: 6, width: 468, height: 170 };
const ZOOM = 0.46;
const TILE = { y: 182, width: 90, height: 82, gap: 4.5 };

const NAMES = ['meander', 'swell', 'ripple', 'jitter', 'pinchDepth'] as const;
const TITLES = ['MEANDER', 'SWELL', 'RIPPLE', 'JITTER', 'PINCH'];
export type Amounts = Pick<Recipe, (typeof NAMES)[number]>;
const NOTHING: Amounts = { meander: 0, swell: 0, ripple: 0, jitter: 0, pinchDepth: 0 };

/** The first `count` ingredients. At 2.5, the third is half added. */
export function firstOf(amounts: Amounts, count: number): Amounts {
  const some = { ...NOTHING };
  NAMES.forEach((name, index) => {
    some[name] = amounts[name] * ease.cubicInOut(clamp((count - index) * 2, 0, 1));
  });
  return some;
}

export function drawCorridor({ outline, centre }: Corridor): void {
  const { tide } = PALETTES;
  inWindow(layer, MAP, { x: WIDTH / 2, y: HEIGHT / 2 }, ZOOM, () => {
    layer.rectangle(-WIDTH, -HEIGHT, 3 * WIDTH, 3 * HEIGHT, rockColor(tide, 0));
    layer.polygon(outline, darken(tide.wall, SHADES.floor));
    layer.polygonLine(outline, colors.blue, { lineWidth: 2 / ZOOM });
    for (let x = 80; x <= 880; x += 16) layer.circle(x, centre(x), 2, ink.faint);
  });
}

/** For each ingredient, how far 1 of it moves each corner of the upper wall. */
export function measureIngredients(seed: number): number[][] {
  const wallWith = (amounts: Partial<Amounts>): Vec2[] =>
    generateCorridor(new Random(seed), { ...NOTHING, ...amounts }).upper;
  const straight = wallWith({});
  return NAMES.map((name) => wallWith({ [name]: 1 }).map(({ y }, i) => y - straight[i].y));
}

/** A graph of each ingredient by itself, which lights up as it is added. */
export function drawIngredients(shifts: number[][], amounts: Amounts, count: number): void {
  const added = firstOf(amounts, count);
  NAMES.forEach((name, index) => {
    const left = Math.round(MAP.x + index * (TILE.width + TILE.gap));
    const shade = count <= index ? ink.faint : count < index + 1 ? ink.accent : colors.fg;
    panel(layer, left, TILE.y, TILE.width, TILE.height);
    heading(layer, TITLES[index], left + TILE.width / 2, TILE.y + 12, shade);
    const graph = (amount: number): Vec2[] =>
      shifts[index].map((shift, i, all) => ({
        x: left + 5 + ((TILE.width - 10) * i) / (all.length - 1),
        y: TILE.y + 50 + clamp(shift * amount * ZOOM, -29, 29),
      }));
    layer.polyline(graph(amounts[name]), 1, ink.faint);
    if (count > index) layer.polyline(graph(added[name]), 1.5, shade);
  });
}
