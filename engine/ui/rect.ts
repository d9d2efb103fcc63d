import { checkAtLeast, checkNumbers, checkWhole } from '../core/check';
import { an } from '../core/current';
import { toPoint, type Bounds } from '../math/geometry/shapes';
import type { Vec2 } from '../math/vector';

/**
 * A rectangle to lay things out with. The four `cut` methods take a strip off it and return the
 * strip, so make it afresh in each tick. Every other method leaves it alone. Whole pixels in give
 * whole pixels out, and no size goes below 0.
 */
export class Rect implements Bounds {
  /** Its left side, in pixels. */
  x: number;
  /** Its top, in pixels. */
  y: number;
  /** In pixels. */
  width: number;
  /** In pixels. */
  height: number;

  /** Makes a rectangle from its top left corner and its size, in pixels. */
  constructor(x: number, y: number, width: number, height: number) {
    if (!Number.isFinite(x + y)) checkNumbers('Rect', { x, y });
    checkAtLeast('Rect', 'width', width, 0);
    checkAtLeast('Rect', 'height', height, 0);
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  /** A new rectangle that covers the screen. */
  static screen(): Rect {
    return new Rect(0, 0, an.width, an.height);
  }

  /** The x of its right side. */
  get right(): number {
    return this.x + this.width;
  }

  /** The y of its bottom. */
  get bottom(): number {
    return this.y + this.height;
  }

  /** The x of its middle. */
  get centerX(): number {
    return this.x + this.width / 2;
  }

  /** The y of its middle. */
  get centerY(): number {
    return this.y + this.height / 2;
  }

  /** Takes `width` pixels off the left and returns them, then drops `gap` more. */
  cutLeft(width: number, gap = 0): Rect {
    const [strip, gone] = share('cutLeft', 'width', width, gap, this.width);
    this.x += gone;
    this.width -= gone;
    return new Rect(this.x - gone, this.y, strip, this.height);
  }

  /** Takes `width` pixels off the right and returns them, then drops `gap` more. */
  cutRight(width: number, gap = 0): Rect {
    const [strip, gone] = share('cutRight', 'width', width, gap, this.width);
    this.width -= gone;
    return new Rect(this.right + gone - strip, this.y, strip, this.height);
  }

  /** Takes `height` pixels off the top and returns them, then drops `gap` more. */
  cutTop(height: number, gap = 0): Rect {
    const [strip, gone] = share('cutTop', 'height', height, gap, this.height);
    this.y += gone;
    this.height -= gone;
    return new Rect(this.x, this.y - gone, this.width, strip);
  }

  /** Takes `height` pixels off the bottom and returns them, then drops `gap` more. */
  cutBottom(height: number, gap = 0): Rect {
    const [strip, gone] = share('cutBottom', 'height', height, gap, this.height);
    this.height -= gone;
    return new Rect(this.x, this.bottom + gone - strip, this.width, strip);
  }

  /** Smaller by `x` pixels at each side, and by `y` at top and bottom. Below 0, it grows. */
  inset(x: number, y = x): Rect {
    if (!Number.isFinite(x + y)) checkNumbers('inset', { x, y });
    const side = Math.min(x, this.width / 2);
    const top = Math.min(y, this.height / 2);
    return new Rect(this.x + side, this.y + top, this.width - 2 * side, this.height - 2 * top);
  }

  /** The same size, `x` pixels to the right and `y` down. */
  moved(x: number, y: number): Rect {
    if (!Number.isFinite(x + y)) checkNumbers('moved', { x, y });
    return new Rect(this.x + x, this.y + y, this.width, this.height);
  }

  /** A rectangle of this size in the middle of it. */
  center(width: number, height: number): Rect {
    checkAtLeast('center', 'width', width, 0);
    checkAtLeast('center', 'height', height, 0);
    const x = this.x + Math.floor((this.width - width) / 2);
    return new Rect(x, this.y + Math.floor((this.height - height) / 2), width, height);
  }

  /** Divides it into columns, `gap` pixels apart, that are as equal as whole pixels allow. */
  columns(count: number, gap = 0): Rect[] {
    return divide('columns', this.width, count, gap).map(
      ([x, width]) => new Rect(this.x + x, this.y, width, this.height),
    );
  }

  /** Divides it into rows, `gap` pixels apart, that are as equal as whole pixels allow. */
  rows(count: number, gap = 0): Rect[] {
    return divide('rows', this.height, count, gap).map(
      ([y, height]) => new Rect(this.x, this.y + y, this.width, height),
    );
  }

  /** Divides it into cells, `gap` pixels apart, and lists them in reading order. */
  grid(columns: number, rows: number, gap = 0): Rect[] {
    checkWhole('grid', 'columns', columns, 0);
    checkWhole('grid', 'rows', rows, 0);
    checkAtLeast('grid', 'gap', gap, 0);
    return this.rows(rows, gap).flatMap((row) => row.columns(columns, gap));
  }

  /** Whether a point is in it. Its right and bottom edges are not, so neighbours share no pixel. */
  contains(point: Vec2): boolean {
    const { x, y } = toPoint('contains', 'point', point);
    return x >= this.x && x < this.right && y >= this.y && y < this.bottom;
  }

  /** Another like it, to cut up while this one stays whole. */
  copy(): Rect {
    return new Rect(this.x, this.y, this.width, this.height);
  }
}

/** The size of a strip, and of the strip with its gap, out of what is left. */
function share(call: string, name: string, size: number, gap: number, left: number): number[] {
  checkAtLeast(call, name, size, 0);
  checkAtLeast(call, 'gap', gap, 0);
  return [Math.min(size, left), Math.min(size + gap, left)];
}

function divide(call: string, total: number, count: number, gap: number): number[][] {
  checkWhole(call, 'count', count, 0);
  checkAtLeast(call, 'gap', gap, 0);
  const edge = (i: number): number =>
    i === count ? total + gap : Math.floor((i * (total + gap)) / count);
  return Array.from({ length: count }, (_, i) => [
    Math.min(edge(i), total),
    Math.max(0, edge(i + 1) - edge(i) - gap),
  ]);
}
