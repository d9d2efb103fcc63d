import { argumentCountOf, FILLED, header, Op } from '../commands';
import type { Pen } from './pen';
import { fillPolygon } from './polygon';
import { Stroker } from './stroke';
import { NUDGE, Paint } from './style';

const GRADIENT_SEGMENTS = 48;
const CIRCLE_ARGUMENTS = 4;
const CIRCLE_HEADER = header(Op.circle, CIRCLE_ARGUMENTS);
/** In pixels: the room that a shape's quad leaves round a soft edge, and round a hard one. */
const [SOFT_MARGIN, HARD_MARGIN] = [1, 1 / 16];

/** Turns shape commands into quads. */
export class ShapePainter {
  /** Whether the layer's edges are soft. */
  smooth = false;
  readonly #stroker: Stroker;
  readonly #capsulePlace = Float64Array.of(0, 0, 0, 1, 1);

  constructor(private readonly pen: Pen) {
    this.#stroker = new Stroker(pen);
  }

  draw(op: Op, values: Float64Array, at: number): void {
    switch (op) {
      case Op.circle:
        return this.#circle(values, at, false);
      case Op.circleLine:
        return this.#circle(values, at, true);
      case Op.rectangle:
        return this.#rectangle(values, at);
      case Op.roundedRectangle:
        return this.#roundedRectangle(values, at);
      case Op.capsule:
        return this.#capsule(values, at);
      case Op.line:
        return this.#line(values, at);
      case Op.polygon:
        this.pen.color = values[at];
        return fillPolygon(this.pen, values, at + 1, at + argumentCountOf(values[at - 1]));
      case Op.polyline:
        return this.#stroker.draw(values, at, at + argumentCountOf(values[at - 1]));
      case Op.gradient:
        return this.#gradient(values, at);
      case Op.circleGradient:
        return this.#circleGradient(values, at);
    }
  }

  /** Draws the circle that begins at `start`, and any that follow it, with hard edges. Returns where they end. */
  discs(values: Float64Array, start: number, to: number): number {
    const { pen } = this;
    const pixel = pen.transform.pixelSize();
    for (; start < to && values[start] === CIRCLE_HEADER; start += 1 + CIRCLE_ARGUMENTS) {
      const x = values[start + 1];
      const y = values[start + 2];
      const radius = values[start + 3];
      if (radius <= 0 || pixel === Infinity) continue;
      const reach = radius + HARD_MARGIN * pixel;
      const least = (NUDGE * pixel - reach) / radius;
      const most = (NUDGE * pixel + reach) / radius;
      pen.color = values[start + 4];
      pen.setBox(x - reach, y - reach, x + reach, y + reach);
      pen.setLocalBox(least, least, most, most);
      pen.box(Paint.Disc);
    }
    return start;
  }

  #circle(values: Float64Array, at: number, isLine: boolean): void {
    const { pen } = this;
    const { shape } = pen.batch;
    shape[0] = shape[1] = shape[2] = values[at + 2];
    shape[3] = FILLED;
    if (isLine) shape[3] = values[at + 4];
    pen.color = values[at + 3];
    pen.left = values[at];
    pen.top = values[at + 1];
    this.#shape();
  }

  #roundedRectangle(values: Float64Array, at: number): void {
    const { pen } = this;
    const { shape } = pen.batch;
    shape[0] = Math.abs(values[at + 2] / 2);
    shape[1] = Math.abs(values[at + 3] / 2);
    shape[2] = Math.max(0, Math.min(values[at + 4], shape[0], shape[1]));
    shape[3] = values[at + 6];
    pen.color = values[at + 5];
    pen.left = values[at] + values[at + 2] / 2;
    pen.top = values[at + 1] + values[at + 3] / 2;
    this.#shape();
  }

  #capsule(values: Float64Array, at: number): void {
    const { pen } = this;
    const { shape } = pen.batch;
    const dx = values[at + 2] - values[at];
    const dy = values[at + 3] - values[at + 1];
    shape[0] = Math.sqrt(dx * dx + dy * dy) / 2 + values[at + 4];
    shape[1] = shape[2] = values[at + 4];
    shape[3] = values[at + 6];
    pen.color = values[at + 5];
    pen.left = pen.top = 0;
    const place = this.#capsulePlace;
    place[0] = values[at] + dx / 2;
    place[1] = values[at + 1] + dy / 2;
    place[2] = Math.atan2(dy, dx);
    pen.transform.push(place, 0);
    this.#shape();
    pen.transform.pop();
  }

  /** Draws the batch's `shape`, centred on the pen's `left` and `top`. */
  #shape(): void {
    const { pen } = this;
    const { shape } = pen.batch;
    const margin = (this.smooth ? SOFT_MARGIN : HARD_MARGIN) * pen.transform.pixelSize();
    if (shape[0] <= 0 || shape[1] <= 0 || margin === Infinity) return;
    const { left: x, top: y } = pen;
    const w = shape[0] + margin;
    const h = shape[1] + margin;
    pen.setBox(x - w, y - h, x + w, y + h);
    pen.setLocalBox(-w, -h, w, h);
    pen.batch.detail(pen.box(Paint.Shape));
  }

  #rectangle(values: Float64Array, at: number): void {
    const { pen } = this;
    const x = values[at];
    const y = values[at + 1];
    pen.color = values[at + 4];
    pen.setBox(x, y, x + values[at + 2], y + values[at + 3]);
    pen.box(Paint.Solid);
  }

  #line(values: Float64Array, at: number): void {
    const { pen } = this;
    const x1 = values[at];
    const y1 = values[at + 1];
    const x2 = values[at + 2];
    const y2 = values[at + 3];
    const width = values[at + 4];
    const size = Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2);
    if (size === 0 || width <= 0) return;
    const dx = ((y1 - y2) / size) * (width / 2);
    const dy = ((x2 - x1) / size) * (width / 2);
    pen.color = values[at + 5];
    pen.begin(Paint.Solid);
    pen.corner(x1 + dx, y1 + dy);
    pen.corner(x2 + dx, y2 + dy);
    pen.corner(x2 - dx, y2 - dy);
    pen.corner(x1 - dx, y1 - dy);
  }

  #gradient(values: Float64Array, at: number): void {
    const { pen } = this;
    pen.begin(Paint.Solid);
    for (let corner = 0; corner < 4; corner++) {
      const across = corner === 1 || corner === 2 ? 1 : 0;
      const down = corner >> 1;
      pen.color = values[at + 4 + (values[at + 6] === 1 ? down : across)];
      pen.corner(values[at] + across * values[at + 2], values[at + 1] + down * values[at + 3]);
    }
  }

  #circleGradient(values: Float64Array, at: number): void {
    const { pen } = this;
    const x = values[at];
    const y = values[at + 1];
    const radius = values[at + 2];
    if (radius <= 0) return;
    // Each quad is the centre and three points of the rim.
    for (let first = 0; first < GRADIENT_SEGMENTS; first += 2) {
      pen.begin(Paint.Solid);
      pen.color = values[at + 3];
      pen.corner(x, y);
      pen.color = values[at + 4];
      for (let i = first; i <= first + 2; i++) {
        const angle = (2 * Math.PI * (i % GRADIENT_SEGMENTS)) / GRADIENT_SEGMENTS;
        pen.corner(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      }
    }
  }
}
