import { checkAtLeast, checkChoice, checkNumbers, checkOptions, reject } from '../core/check';
import { internal } from '../core/internal';
import { flatPoints, type Points } from '../math/points';
import { checkColor, type Color } from './color';
import { FILLED, Op } from './commands';
import { DrawList } from './draw-list';
import type { Matrix, Pass } from './frame';

/** `'alpha'` paints over what is beneath. `'additive'` adds light to it, lower layers included. */
export type BlendMode = 'alpha' | 'additive';

/** Options of the outlined shapes. */
export interface LineOptions {
  /** In pixels. @defaultValue 1 */
  lineWidth?: number;
}

/** Options of {@link Layer.text}. */
export interface TextOptions {
  /** Which part of each line stands at `x`. @defaultValue `'left'` */
  align?: 'left' | 'center' | 'right';
  /** Whole numbers keep the font crisp. @defaultValue 1 */
  scale?: number;
}

const ALIGNMENTS = ['left', 'center', 'right'];
const TEXT_OPTIONS = ['align', 'scale'];
const LINE_OPTIONS = ['lineWidth'];

class LayerState {
  readonly list = new DrawList();
  /** Where the commands that `render()` has not yet taken begin. */
  renderedTo = 0;
  depth = 0;
  additive = false;
  /** An attached camera's transform. It is asked at rendering, so it is never a tick behind. */
  view: (() => Matrix) | undefined;

  reset(): void {
    this.list.clear();
    this.renderedTo = 0;
    this.depth = 0;
    if (this.additive) this.list.add(Op.blend, 1, 1);
  }
}

/**
 * A screen-sized picture with a queue of drawing commands. Get one from `an.layer(name)`. The queue
 * is emptied as each tick begins, so draw in every tick whatever should stay in view.
 */
export class Layer {
  /** The name given to `an.layer`. */
  readonly name: string;
  /** @internal */
  readonly [internal] = new LayerState();
  readonly #list = this[internal].list;
  readonly #index: number;
  readonly #addPass: (pass: Pass) => void;

  /** @internal */
  constructor(name: string, index: number, addPass: (pass: Pass) => void) {
    this.name = name;
    this.#index = index;
    this.#addPass = addPass;
  }

  /** A filled rectangle, from its top left corner. */
  rectangle(x: number, y: number, width: number, height: number, color: Color): void {
    if (!Number.isFinite(x + y + width + height))
      checkNumbers('rectangle', { x, y, width, height });
    checkColor('rectangle', color);
    this.#list.add(Op.rectangle, 5, x, y, width, height, color);
  }

  /** A rectangle's outline, drawn just inside its edge. */
  rectangleLine(
    x: number,
    y: number,
    width: number,
    height: number,
    color: Color,
    options?: LineOptions,
  ): void {
    const call = 'rectangleLine';
    this.#box(call, x, y, width, height, 0, color, lineWidthOf(call, options));
  }

  /** A filled rectangle with round corners, from its top left corner. */
  roundedRectangle(
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number,
    color: Color,
  ): void {
    this.#box('roundedRectangle', x, y, width, height, radius, color, FILLED);
  }

  /** A rounded rectangle's outline, drawn just inside its edge. */
  roundedRectangleLine(
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number,
    color: Color,
    options?: LineOptions,
  ): void {
    const call = 'roundedRectangleLine';
    this.#box(call, x, y, width, height, radius, color, lineWidthOf(call, options));
  }

  /** A filled circle round its centre. A radius of 0 or less draws nothing. */
  circle(x: number, y: number, radius: number, color: Color): void {
    if (!Number.isFinite(x + y + radius)) checkNumbers('circle', { x, y, radius });
    checkColor('circle', color);
    this.#list.add(Op.circle, 4, x, y, radius, color);
  }

  /** A circle's outline, drawn just inside its edge. */
  circleLine(x: number, y: number, radius: number, color: Color, options?: LineOptions): void {
    if (!Number.isFinite(x + y + radius)) checkNumbers('circleLine', { x, y, radius });
    checkColor('circleLine', color);
    this.#list.add(Op.circleLine, 5, x, y, radius, color, lineWidthOf('circleLine', options));
  }

  /** Everything within `radius` of the segment between two points. */
  capsule(x1: number, y1: number, x2: number, y2: number, radius: number, color: Color): void {
    this.#capsule('capsule', x1, y1, x2, y2, radius, color, FILLED);
  }

  /** A capsule's outline, drawn just inside its edge. */
  capsuleLine(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    radius: number,
    color: Color,
    options?: LineOptions,
  ): void {
    const call = 'capsuleLine';
    this.#capsule(call, x1, y1, x2, y2, radius, color, lineWidthOf(call, options));
  }

  /** A straight line with square ends. The width comes before the colour. */
  line(x1: number, y1: number, x2: number, y2: number, width: number, color: Color): void {
    checkColor('line', color);
    if (!Number.isFinite(x1 + y1 + x2 + y2 + width))
      checkNumbers('line', { x1, y1, x2, y2, width });
    this.#list.add(Op.line, 6, x1, y1, x2, y2, width, color);
  }

  /** A line through a list of points, with joined corners. */
  polyline(points: Points, width: number, color: Color): void {
    checkColor('polyline', color);
    checkAtLeast('polyline', 'width', width, 0);
    this.#list.addWithPoints(Op.polyline, [color, width, 0], flatPoints('polyline', points, 0));
  }

  /** A filled triangle. */
  triangle(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    x3: number,
    y3: number,
    color: Color,
  ): void {
    if (!Number.isFinite(x1 + y1 + x2 + y2 + x3 + y3))
      checkNumbers('triangle', { x1, y1, x2, y2, x3, y3 });
    checkColor('triangle', color);
    this.#list.add(Op.polygon, 7, color, x1, y1, x2, y2, x3, y3);
  }

  /** A triangle's outline, centred on its edge. */
  triangleLine(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    x3: number,
    y3: number,
    color: Color,
    options?: LineOptions,
  ): void {
    this.#outline('triangleLine', [x1, y1, x2, y2, x3, y3], color, options);
  }

  /** A filled polygon. It may be concave, and wound either way, but must not cross itself. */
  polygon(points: Points, color: Color): void {
    checkColor('polygon', color);
    this.#list.addWithPoints(Op.polygon, [color], flatPoints('polygon', points, 3));
  }

  /** A polygon's outline, centred on its edge. */
  polygonLine(points: Points, color: Color, options?: LineOptions): void {
    this.#outline('polygonLine', points, color, options);
  }

  /** Text in the built-in pixel font, with its top at `y`. `\n` starts a new line. */
  text(text: string | number, x: number, y: number, color: Color, options?: TextOptions): void {
    if (typeof text !== 'string' && typeof text !== 'number') {
      reject('text', 'text', 'a string or a number', text);
    }
    if (options) checkOptions('text', options, TEXT_OPTIONS);
    const align = options?.align ?? 'left';
    const scale = options?.scale ?? 1;
    if (!Number.isFinite(x + y + scale)) checkNumbers('text', { x, y, scale });
    checkColor('text', color);
    checkChoice('text', 'align', align, ALIGNMENTS);
    const index = this.#list.strings.push(String(text)) - 1;
    this.#list.add(Op.text, 6, index, x, y, color, scale, ALIGNMENTS.indexOf(align) / 2);
  }

  /** Moves the origin to (x, y), then turns (radians, clockwise) and scales what is drawn until `pop`. */
  push(x: number, y: number, rotation = 0, scaleX = 1, scaleY = scaleX): void {
    if (!Number.isFinite(x + y + rotation + scaleX + scaleY)) {
      checkNumbers('push', { x, y, rotation, scaleX, scaleY });
    }
    this[internal].depth++;
    this.#list.add(Op.push, 5, x, y, rotation, scaleX, scaleY);
  }

  /** Undoes the last `push`. */
  pop(): void {
    if (this[internal].depth === 0)
      throw new Error(`pop: layer '${this.name}' has no push to undo`);
    this[internal].depth--;
    this.#list.add(Op.pop, 0);
  }

  /** Sets how what is drawn from now on blends, in later ticks too. */
  setBlendMode(mode: BlendMode): void {
    checkChoice('setBlendMode', 'mode', mode, ['alpha', 'additive']);
    this[internal].additive = mode === 'additive';
    this.#list.add(Op.blend, 1, Number(mode === 'additive'));
  }

  /** In `draw()`: turns the commands queued so far into the layer's picture, clearing it unless told not to. */
  render(options: { clear?: boolean } = {}): void {
    checkOptions('render', options, ['clear']);
    const from = this[internal].renderedTo;
    const to = this.#list.length;
    this.#addPass({
      type: 'render',
      layer: this.#index,
      from,
      to,
      clear: options.clear ?? true,
      view: this[internal].view?.(),
    });
    this[internal].renderedTo = to;
  }

  /** In `draw()`: erases the layer's picture. */
  clear(): void {
    this.#addPass({ type: 'clear', layer: this.#index });
  }

  /** In `draw()`: puts the layer's picture on the screen, shifted by (x, y). */
  draw(x = 0, y = 0): void {
    if (!Number.isFinite(x + y)) checkNumbers('draw', { x, y });
    this.#addPass({ type: 'draw', layer: this.#index, x, y });
  }

  #box(
    call: string,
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
    this.#list.add(Op.roundedRectangle, 7, x, y, width, height, radius, color, lineWidth);
  }

  #capsule(
    call: string,
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    radius: number,
    color: Color,
    lineWidth: number,
  ): void {
    checkColor(call, color);
    if (!Number.isFinite(x1 + y1 + x2 + y2 + radius))
      checkNumbers(call, { x1, y1, x2, y2, radius });
    this.#list.add(Op.capsule, 7, x1, y1, x2, y2, radius, color, lineWidth);
  }

  #outline(call: string, points: Points, color: Color, options: LineOptions | undefined): void {
    checkColor(call, color);
    const leading = [color, lineWidthOf(call, options), 1];
    this.#list.addWithPoints(Op.polyline, leading, flatPoints(call, points, 3));
  }
}

function lineWidthOf(call: string, options: LineOptions | undefined): number {
  if (options === undefined) return 1;
  checkOptions(call, options, LINE_OPTIONS);
  const { lineWidth = 1 } = options;
  checkAtLeast(call, 'lineWidth', lineWidth, 0);
  return lineWidth;
}
