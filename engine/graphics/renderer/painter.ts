import earcut from 'earcut';
import { argumentCountOf, FILLED, Op, opOf } from '../commands';
import { glyphFor, linesOf, lineWidth, pixelFont } from '../font/font';
import type { LayerCommands, Matrix } from '../frame';
import type { Batch } from './batch';
import { ATLAS_SIZE, type FontAtlas } from './font-atlas';
import { Paint } from './shaders';
import { strokeRungs } from './stroke';
import { TransformStack } from './transform';

/** Turns a layer's commands into quads. */
export class Painter {
  readonly #transform = new TransformStack();
  #additive = false;

  constructor(
    private readonly batch: Batch,
    private readonly font: FontAtlas,
  ) {}

  /** Draws the commands between two offsets, under the transform and blend mode set before them. */
  play({ values, strings }: LayerCommands, from: number, to: number, view?: Matrix): void {
    const transform = this.#transform;
    transform.reset(view);
    this.#additive = false;
    this.batch.setTexture(this.font.texture);
    for (let start = 0; start < to;) {
      const op = opOf(values[start]);
      const at = start + 1;
      const end = at + argumentCountOf(values[start]);
      if (op === Op.push) {
        transform.push(values[at], values[at + 1], values[at + 2], values[at + 3], values[at + 4]);
      } else if (op === Op.pop) transform.pop();
      else if (op === Op.blend) this.#additive = values[at] === 1;
      else if (start >= from) this.#draw(op, values, at, end, strings);
      start = end;
    }
  }

  #draw(op: Op, values: Float64Array, at: number, end: number, strings: string[]): void {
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
      case Op.text:
        return this.#text(strings[a], b, c, d, values[at + 4], values[at + 5]);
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
    const margin = this.#transform.pixelSize();
    if (halfWidth <= 0 || halfHeight <= 0 || margin === Infinity) return;
    const corner = Math.max(0, Math.min(radius, halfWidth, halfHeight));
    const w = halfWidth + margin;
    const h = halfHeight + margin;
    this.batch.setStyle(Paint.Shape, color, this.#additive);
    this.batch.setShape(halfWidth, halfHeight, corner, stroke);
    this.#vertex(x - w, y - h, -w, -h);
    this.#vertex(x + w, y - h, w, -h);
    this.#vertex(x + w, y + h, w, h);
    this.#vertex(x - w, y + h, -w, h);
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
    this.#transform.push((x1 + x2) / 2, (y1 + y2) / 2, Math.atan2(y2 - y1, x2 - x1), 1, 1);
    this.#shape(0, 0, halfLength + radius, radius, radius, color, stroke);
    this.#transform.pop();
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
        this.#vertex(points[at], points[at + 1], 0, 0);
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

  #text(text: string, x: number, y: number, color: number, scale: number, alignment: number): void {
    const transform = this.#transform;
    transform.push(x, y, 0, scale, scale);
    // Off the pixel grid, a pixel font's strokes would double or vanish.
    transform.tx = Math.round(transform.tx);
    transform.ty = Math.round(transform.ty);
    this.batch.setStyle(Paint.Texture, color, this.#additive);
    linesOf(text).forEach((line, row) => {
      let pen = -Math.floor(lineWidth(line) * alignment);
      for (const character of line) pen += this.#glyph(character, pen, row * pixelFont.height);
    });
    transform.pop();
  }

  /** Returns how far the pen moves. */
  #glyph(character: string, penX: number, penY: number): number {
    const glyph = glyphFor(character);
    const { x: u, y: v, width, height } = this.font.entries.get(glyph)!;
    const x = penX + glyph[1];
    const y = penY + glyph[2];
    this.#vertex(x, y, u / ATLAS_SIZE, v / ATLAS_SIZE);
    this.#vertex(x + width, y, (u + width) / ATLAS_SIZE, v / ATLAS_SIZE);
    this.#vertex(x + width, y + height, (u + width) / ATLAS_SIZE, (v + height) / ATLAS_SIZE);
    this.#vertex(x, y + height, u / ATLAS_SIZE, (v + height) / ATLAS_SIZE);
    return glyph[0];
  }

  #solid(color: number): void {
    this.batch.setStyle(Paint.Solid, color, this.#additive);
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
    this.#vertex(x1, y1, 0, 0);
    this.#vertex(x2, y2, 0, 0);
    this.#vertex(x3, y3, 0, 0);
    this.#vertex(x4, y4, 0, 0);
  }

  #vertex(x: number, y: number, localX: number, localY: number): void {
    const { a, b, c, d, tx, ty } = this.#transform;
    this.batch.vertex(a * x + c * y + tx, b * x + d * y + ty, localX, localY);
  }
}
