import earcut from 'earcut';
import { argumentCountOf, FILLED, Op } from '../commands';
import type { Pen } from './pen';
import { Paint } from './shaders';
import { strokeRungs } from './stroke';

const GRADIENT_SEGMENTS = 48;

/** Turns shape commands into quads. */
export class ShapePainter {
  constructor(private readonly pen: Pen) {}

  draw(op: Op, values: Float64Array, at: number): void {
    const end = at + argumentCountOf(values[at - 1]);
    const a = values[at];
    const b = values[at + 1];
    const c = values[at + 2];
    const d = values[at + 3];
    switch (op) {
      case Op.circle:
        return this.#shape(a, b, c, c, c, d, FILLED);
      case Op.circleLine:
        return this.#shape(a, b, c, c, c, d, values[at + 4]);
      case Op.rectangle:
        this.#solid(values[at + 4]);
        return this.#quad(a, b, a + c, b, a + c, b + d, a, b + d);
      case Op.roundedRectangle:
        return this.#shape(
          a + c / 2,
          b + d / 2,
          Math.abs(c / 2),
          Math.abs(d / 2),
          values[at + 4],
          values[at + 5],
          values[at + 6],
        );
      case Op.capsule:
        return this.#capsule(a, b, c, d, values[at + 4], values[at + 5], values[at + 6]);
      case Op.line:
        return this.#line(a, b, c, d, values[at + 4], values[at + 5]);
      case Op.polygon:
        return this.#polygon(values.subarray(at + 1, end), a);
      case Op.polyline:
        return this.#polyline(values.subarray(at + 3, end), a, b, c === 1);
      case Op.gradient:
        return this.#gradient(
          a,
          b,
          a + c,
          b + d,
          values[at + 4],
          values[at + 5],
          values[at + 6] === 1,
        );
      case Op.circleGradient:
        return this.#circleGradient(a, b, c, d, values[at + 4]);
    }
  }

  #shape(
    x: number,
    y: number,
    halfWidth: number,
    halfHeight: number,
    radius: number,
    color: number,
    stroke: number,
  ): void {
    // A pixel of margin leaves room for a soft edge.
    const margin = this.pen.transform.pixelSize();
    if (halfWidth <= 0 || halfHeight <= 0 || margin === Infinity) return;
    const corner = Math.max(0, Math.min(radius, halfWidth, halfHeight));
    const w = halfWidth + margin;
    const h = halfHeight + margin;
    this.pen.batch.setStyle(Paint.Shape, color);
    this.pen.batch.setShape(halfWidth, halfHeight, corner, stroke);
    this.pen.box(x - w, y - h, x + w, y + h, -w, -h, w, h);
  }

  #capsule(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    radius: number,
    color: number,
    stroke: number,
  ): void {
    const halfLength = Math.hypot(x2 - x1, y2 - y1) / 2;
    this.pen.transform.push((x1 + x2) / 2, (y1 + y2) / 2, Math.atan2(y2 - y1, x2 - x1), 1, 1);
    this.#shape(0, 0, halfLength + radius, radius, radius, color, stroke);
    this.pen.transform.pop();
  }

  #line(x1: number, y1: number, x2: number, y2: number, width: number, color: number): void {
    const size = Math.hypot(x2 - x1, y2 - y1);
    if (size === 0 || width <= 0) return;
    const dx = ((y1 - y2) / size) * (width / 2);
    const dy = ((x2 - x1) / size) * (width / 2);
    this.#solid(color);
    this.#quad(x1 + dx, y1 + dy, x2 + dx, y2 + dy, x2 - dx, y2 - dy, x1 - dx, y1 - dy);
  }

  #polygon(points: Float64Array, color: number): void {
    const indices = earcut(points);
    this.#solid(color);
    for (let i = 0; i < indices.length; i += 3) {
      // A triangle is a quad with its last corner given twice.
      for (let corner = 0; corner < 4; corner++) {
        const at = indices[i + Math.min(corner, 2)] * 2;
        this.pen.vertex(points[at], points[at + 1], 0, 0);
      }
    }
  }

  #polyline(points: Float64Array, color: number, width: number, closed: boolean): void {
    const r = strokeRungs(points, width, closed);
    this.#solid(color);
    for (let i = 0; i + 4 < r.length; i += 4) {
      this.#quad(r[i], r[i + 1], r[i + 4], r[i + 5], r[i + 6], r[i + 7], r[i + 2], r[i + 3]);
    }
  }

  #gradient(
    left: number,
    top: number,
    right: number,
    bottom: number,
    first: number,
    second: number,
    vertical: boolean,
  ): void {
    this.#solid(first);
    this.#colored(left, top, first);
    this.#colored(right, top, vertical ? first : second);
    this.#colored(right, bottom, second);
    this.#colored(left, bottom, vertical ? second : first);
  }

  #circleGradient(x: number, y: number, radius: number, inner: number, outer: number): void {
    if (radius <= 0) return;
    this.#solid(inner);
    // Each quad is the centre and three points of the rim.
    for (let first = 0; first < GRADIENT_SEGMENTS; first += 2) {
      this.#colored(x, y, inner);
      for (let i = first; i <= first + 2; i++) {
        const angle = (2 * Math.PI * (i % GRADIENT_SEGMENTS)) / GRADIENT_SEGMENTS;
        this.#colored(x + radius * Math.cos(angle), y + radius * Math.sin(angle), outer);
      }
    }
  }

  #colored(x: number, y: number, color: number): void {
    this.pen.batch.color = color;
    this.pen.vertex(x, y, 0, 0);
  }

  #solid(color: number): void {
    this.pen.batch.setStyle(Paint.Solid, color);
  }

  #quad(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    x3: number,
    y3: number,
    x4: number,
    y4: number,
  ): void {
    this.pen.vertex(x1, y1, 0, 0);
    this.pen.vertex(x2, y2, 0, 0);
    this.pen.vertex(x3, y3, 0, 0);
    this.pen.vertex(x4, y4, 0, 0);
  }
}
