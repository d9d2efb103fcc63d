import type { Color } from '../../../engine/graphics/color';
import type { Matrix } from '../../../engine/graphics/frame';
import type { Size } from '../../../engine/host/fit';
import type { DebugPen } from '../../../engine/physics/debug';
import type { Outlines } from '../../sandbox/protocol';
import { MAX_OUTLINE_LENGTH } from './watch';

/** Takes what would be drawn on a layer, and makes an SVG path in screen pixels for each colour. */
export class OutlinePen implements DebugPen {
  readonly #paths = new Map<string, Outlines['paths'][number]>();
  readonly #zoom: number;
  #length = 0;
  /** The view, within the one `push` that there can be. */
  #matrix: Matrix;

  constructor(
    private readonly screen: Size,
    private readonly view: Matrix,
  ) {
    this.#matrix = view;
    this.#zoom = Math.hypot(view[0], view[1]);
  }

  get outlines(): Outlines {
    const { width, height } = this.screen;
    return { width, height, paths: [...this.#paths.values()] };
  }

  circle(x: number, y: number, radius: number, color: Color): void {
    this.#capsule([x, y, x, y], radius, color, true);
  }

  circleLine(x: number, y: number, radius: number, color: Color): void {
    this.#capsule([x, y, x, y], radius, color, false);
  }

  capsule(x1: number, y1: number, x2: number, y2: number, radius: number, color: Color): void {
    this.#capsule([x1, y1, x2, y2], radius, color, true);
  }

  capsuleLine(x1: number, y1: number, x2: number, y2: number, radius: number, color: Color): void {
    this.#capsule([x1, y1, x2, y2], radius, color, false);
  }

  line(x1: number, y1: number, x2: number, y2: number, _width: number, color: Color): void {
    this.#path([x1, y1, x2, y2], '', color, false);
  }

  polyline(points: number[], _width: number, color: Color): void {
    this.#path(points, '', color, false);
  }

  polygon(points: number[], color: Color): void {
    this.#path(points, 'Z', color, true);
  }

  polygonLine(points: number[], color: Color): void {
    this.#path(points, 'Z', color, false);
  }

  push(x: number, y: number, angle: number): void {
    const [a, b, c, d, tx, ty] = this.view;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const turned = [
      a * cos + c * sin,
      b * cos + d * sin,
      c * cos - a * sin,
      d * cos - b * sin,
    ] as const;
    this.#matrix = [...turned, a * x + c * y + tx, b * x + d * y + ty];
  }

  pop(): void {
    this.#matrix = this.view;
  }

  #path(points: number[], end: string, color: Color, filled: boolean): void {
    const placed = this.#place(points, 0);
    if (placed) this.#add(`M${placed.map(short).join(' ')}${end}`, color, filled);
  }

  #capsule(ends: number[], radius: number, color: Color, filled: boolean): void {
    const size = radius * this.#zoom;
    const placed = this.#place(ends, size);
    if (!placed) return;
    const [x1, y1, x2, y2] = placed;
    const angle = Math.atan2(y2 - y1, x2 - x1);
    const [dx, dy] = [Math.sin(angle) * size, -Math.cos(angle) * size];
    const at = (x: number, y: number, side: number): string =>
      `${short(x + dx * side)} ${short(y + dy * side)}`;
    // A radius that is too small is grown to fit, which makes an exact half circle.
    const cap = 'A.01 .01 0 0 1 ';
    const path = `M${at(x1, y1, -1)}${cap}${at(x1, y1, 1)}L${at(x2, y2, 1)}${cap}${at(x2, y2, -1)}Z`;
    this.#add(path, color, filled);
  }

  /** The points on the screen, or undefined if nothing within `margin` of them can be seen. */
  #place(points: number[], margin: number): number[] | undefined {
    const [a, b, c, d, tx, ty] = this.#matrix;
    const placed: number[] = [];
    let sidesPassed = 0b1111;
    for (let i = 0; i < points.length; i += 2) {
      const x = a * points[i] + c * points[i + 1] + tx;
      const y = b * points[i] + d * points[i + 1] + ty;
      const [right, below] = [x > this.screen.width + margin, y > this.screen.height + margin];
      sidesPassed &= +(x < -margin) | (+right << 1) | (+(y < -margin) << 2) | (+below << 3);
      placed.push(x, y);
    }
    return sidesPassed === 0 ? placed : undefined;
  }

  #add(data: string, color: Color, filled: boolean): void {
    if ((this.#length += data.length) > MAX_OUTLINE_LENGTH) return;
    const key = `${color} ${filled}`;
    const path = this.#paths.get(key) ?? { color, filled, data: '' };
    path.data += data;
    this.#paths.set(key, path);
  }
}

function short(value: number): number {
  return Math.round(value * 10) / 10;
}
