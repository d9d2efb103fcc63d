import { checkAtLeast, checkNumbers, checkOptions } from '../core/check';
import { flatPoints, type Points } from '../math/points';
import { cos, sin } from '../math/portable';
import { clamp } from '../math/scalar';
import { checkColor, type Color } from './color';
import { Op } from './commands';
import type { DrawList } from './draw-list';

/** Options of the outlined shapes. */
export interface LineOptions {
  /** In pixels. @defaultValue 1 */
  lineWidth?: number;
}

const LINE_OPTIONS = ['lineWidth'];
const TURN = 2 * Math.PI;
const SEGMENTS_A_TURN = 64;

export function lineWidthOf(call: string, options: LineOptions | undefined): number {
  if (options === undefined) return 1;
  checkOptions(call, options, LINE_OPTIONS);
  const { lineWidth = 1 } = options;
  checkAtLeast(call, 'lineWidth', lineWidth, 0);
  return lineWidth;
}

export function addBox(
  call: string,
  list: DrawList,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  color: Color,
  lineWidth: number,
): void {
  checkColor(call, color);
  if (!Number.isFinite(x + y + width + height + radius))
    checkNumbers(call, { x, y, width, height, radius });
  list.add(Op.roundedRectangle, 7, x, y, width, height, radius, color, lineWidth);
}

export function addCapsule(
  call: string,
  list: DrawList,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  radius: number,
  color: Color,
  lineWidth: number,
): void {
  checkColor(call, color);
  if (!Number.isFinite(x1 + y1 + x2 + y2 + radius)) checkNumbers(call, { x1, y1, x2, y2, radius });
  list.add(Op.capsule, 7, x1, y1, x2, y2, radius, color, lineWidth);
}

export function addOutline(
  call: string,
  list: DrawList,
  points: Points,
  color: Color,
  options: LineOptions | undefined,
): void {
  checkColor(call, color);
  list.addWithPoints(
    Op.polyline,
    [color, lineWidthOf(call, options), 1],
    flatPoints(call, points, 3),
  );
}

export function addGradient(
  way: 'H' | 'V',
  list: DrawList,
  x: number,
  y: number,
  width: number,
  height: number,
  first: Color,
  second: Color,
): void {
  const call = way === 'H' ? 'rectangleGradientH' : 'rectangleGradientV';
  if (!Number.isFinite(x + y + width + height)) checkNumbers(call, { x, y, width, height });
  checkColor(call, first, 'the first colour');
  checkColor(call, second, 'the second colour');
  list.add(Op.gradient, 7, x, y, width, height, first, second, Number(way === 'V'));
}

/** A slice of a circle, or with a `lineWidth` only its curved edge. */
export function addArc(
  call: string,
  list: DrawList,
  x: number,
  y: number,
  radius: number,
  from: number,
  to: number,
  color: Color,
  lineWidth?: number,
): void {
  if (!Number.isFinite(x + y + radius + from + to)) checkNumbers(call, { x, y, radius, from, to });
  checkColor(call, color);
  const sweep = clamp(to - from, -TURN, TURN);
  if (radius <= 0 || sweep === 0) return;
  const whole = Math.abs(sweep) === TURN;
  const width = Math.min(lineWidth ?? 0, radius);
  const segments = Math.ceil((Math.abs(sweep) / TURN) * SEGMENTS_A_TURN);
  const points = lineWidth === undefined && !whole ? [x, y] : [];
  for (let i = whole ? 1 : 0; i <= segments; i++) {
    const angle = from + (sweep * i) / segments;
    points.push(x + (radius - width / 2) * cos(angle), y + (radius - width / 2) * sin(angle));
  }
  if (lineWidth === undefined) list.addWithPoints(Op.polygon, [color], points);
  else list.addWithPoints(Op.polyline, [color, width, Number(whole)], points);
}
