import type { Corridor } from '../../games/orblike/corridor';
import { PALETTES, rockColor, SHADES } from '../../games/orblike/walls/palettes';
import { HALF, halves, heading, ink, LEFT, RIGHT } from '../kit';
import { inWindow } from './view';

const layer = an.layer('figure');
export const PLAYER_SIZE = 10;
const VIEW = { y: 32, height: 142 };
const CHART = { bottom: 241, height: 57, least: -40, most: 120, bin: 4, scale: 1.25 };

export const isBlocked = (gap: number): boolean => gap < PLAYER_SIZE;
const shadeOf = (gap: number): Color => (isBlocked(gap) ? ink.broken : ink.fixed);

/** Two ways to make a pinch: one example of each, over a chart of all the gaps that each has left. */
export function drawComparison(examples: Corridor[], gaps: number[][]): void {
  halves(layer, ['NOISE EVERYWHERE', 'NOISE FADES']);
  [LEFT, RIGHT].forEach(({ x }, side) => {
    drawPinch(examples[side], x);
    drawReading(examples[side].pinch.gap, x);
    drawChart(gaps[side], examples[side].pinch.gap, x);
  });
}

function drawPinch({ upper, lower, pinch, centre }: Corridor, middle: number): void {
  const { tide } = PALETTES;
  const area = { ...VIEW, x: middle - HALF.width / 2, width: HALF.width };
  inWindow(layer, area, { x: pinch.x, y: centre(pinch.x) }, 1, () => {
    layer.rectangle(0, -200, 480, 670, darken(tide.wall, SHADES.floor));
    // These walls may cross, so each is filled by itself.
    const rock = rockColor(tide, 0);
    layer.polygon([...upper, { x: 860, y: -200 }, { x: 100, y: -200 }], rock);
    layer.polygon([...lower, { x: 860, y: 470 }, { x: 100, y: 470 }], rock);
    for (const wall of [upper, lower]) layer.polyline(wall, 2, tide.wall);

    const shade = shadeOf(pinch.gap);
    const reach = Math.abs(pinch.gap) / 2;
    layer.rectangle(pinch.x - 1, pinch.y - reach, 2, 2 * reach, shade);
    for (const end of [-reach, reach]) layer.rectangle(pinch.x - 4, pinch.y + end - 1, 8, 2, shade);

    const corner = Math.round(centre(160)) - PLAYER_SIZE / 2;
    layer.roundedRectangle(155, corner, PLAYER_SIZE, PLAYER_SIZE, 2, colors.fg);
  });
}

function drawReading(gap: number, middle: number): void {
  layer.roundedRectangle(middle - 28, VIEW.y + 4, 56, 20, 3, colors.bg);
  heading(layer, gap.toFixed(1), middle + 1, VIEW.y + 14, shadeOf(gap));
}

function drawChart(gaps: number[], current: number, middle: number): void {
  const { bottom, height, least, most, bin, scale } = CHART;
  const xOf = (gap: number): number => middle + (clamp(gap, least, most) - 40) * scale;
  const counts = new Map<number, number>();
  for (const gap of gaps) {
    const rounded = Math.round(gap / bin) * bin;
    counts.set(rounded, (counts.get(rounded) ?? 0) + 1);
  }
  const tallest = Math.max(40, ...counts.values());
  for (const [gap, count] of counts) {
    const bar = Math.ceil((height * count) / tallest);
    layer.rectangle(xOf(gap) - 2, bottom - bar, 4, bar, shadeOf(gap));
  }
  layer.rectangle(xOf(least) - 2, bottom, (most - least) * scale + 4, 1, ink.faint);
  for (let gap = least; gap <= most; gap += 40)
    heading(layer, String(gap), xOf(gap), bottom + 11, ink.text);
  const x = xOf(current);
  layer.triangle(
    x - 4,
    bottom - height - 7,
    x + 4,
    bottom - height - 7,
    x,
    bottom - height - 2,
    colors.fg,
  );
}
