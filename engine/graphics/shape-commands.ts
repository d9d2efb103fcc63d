import { checkAtLeast, checkNumbers, checkOptions } from '../core/check';
import { checkPoints, copyPoints, type Points } from '../math/points';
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
  checkLineOptions(call, options);
  const { lineWidth = 1 } = options;
  return lineWidth;
}

function checkLineOptions(call: string, options: LineOptions): void {
  checkOptions(call, options, LINE_OPTIONS);
  const { lineWidth = 1 } = options;
  if (!Number.isFinite(lineWidth) || lineWidth < 0) checkAtLeast(call, 'lineWidth', lineWidth, 0);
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

export function addPolygon(list: DrawList, points: Points, color: Color): void {
  checkColor('polygon', color);
  const at = list.begin(Op.polygon, 1 + checkPoints('polygon', points, 3));
  list.values[at] = color;
  copyPoints(points, list.values, at + 1);
}

export function addPolyline(
  call: string,
  list: DrawList,
  points: Points,
  color: Color,
  width: number,
  closed: boolean,
): void {
  checkColor(call, color);
  const at = beginPolyline(list, checkPoints(call, points, closed ? 3 : 0), color, width, closed);
  copyPoints(points, list.values, at);
}

/** Returns where the `length` numbers of its points go. */
export function beginPolyline(
  list: DrawList,
  length: number,
  color: Color,
  width: number,
  closed: boolean,
): number {
  const at = list.begin(Op.polyline, 3 + length);
  list.setPair(at, color, width);
  list.values[at + 2] = closed ? 1 : 0;
  return at + 3;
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
  const first = whole ? 1 : 0;
  const rim = 2 * (segments + 1 - first);
  let at: number;
  if (lineWidth !== undefined) at = beginPolyline(list, rim, color, width, whole);
  else {
    at = list.begin(Op.polygon, (whole ? 1 : 3) + rim);
    list.values[at++] = color;
    if (!whole) {
      list.setPair(at, x, y);
      at += 2;
    }
  }
  for (let i = first; i <= segments; i++, at += 2) {
    const angle = from + (sweep * i) / segments;
    list.setPair(at, x + (radius - width / 2) * cos(angle), y + (radius - width / 2) * sin(angle));
  }
}
