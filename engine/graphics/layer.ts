import { checkAtLeast, checkChoice, checkNumbers, checkOptions, reject } from '../core/check';
import { internal } from '../core/internal';
import type { Points } from '../math/points';
import { Animation } from './animation';
import { checkColor, type Color } from './color';
import { FILLED, NONE, Op, Stencil } from './commands';
import type { DrawList } from './draw-list';
import type { Graphics } from './graphics';
import type { LayerState } from './layer-state';
import type { Mesh } from './mesh';
import type { Picture } from './picture';
import { shaderCall, type Shader } from './shader/shader';
import {
  addArc,
  addBox,
  addCapsule,
  addGradient,
  addPolygon,
  addPolyline,
  beginPolyline,
  lineWidthOf,
  type LineOptions,
} from './shape-commands';
import { addFrame, addImage, addMesh, type SpriteOptions } from './sprite-commands';
import type { Spritesheet } from './spritesheet';
import { addGlyph, addText, type GlyphOptions, type TextOptions } from './text-commands';

/** `'alpha'` paints over what is beneath. `'additive'` adds light to it, lower layers included. */
export type BlendMode = 'alpha' | 'additive';

const BLEND_MODES: readonly BlendMode[] = ['alpha', 'additive'];

/** Options of {@link Layer.render}. */
export interface RenderOptions {
  /** Whether to erase the layer's picture first. @defaultValue true, unless the layer is persistent */
  clear?: boolean;
}

/**
 * A picture with a queue of drawing commands, which are drawn in the order given. Get one from
 * {@link Engine.layer}. The queue is emptied as each tick begins, so draw in every tick whatever
 * should stay in view. Positions and sizes are in pixels.
 */
export class Layer {
  /** The name given to `an.layer`. */
  readonly name: string;
  /** @internal */
  readonly [internal]: LayerState;
  readonly #list: DrawList;
  readonly #graphics: Graphics;

  /** @internal */
  constructor(state: LayerState, graphics: Graphics) {
    this.name = state.resource.name;
    this[internal] = state;
    this.#list = state.list;
    this.#graphics = graphics;
  }

  /** In pixels: the screen's, unless it was made with another. */
  get width(): number {
    return this[internal].options.width ?? this.#graphics.screen.width;
  }

  /** In pixels: the screen's, unless it was made with another. */
  get height(): number {
    return this[internal].options.height ?? this.#graphics.screen.height;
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
    addBox(call, this.#list, x, y, width, height, 0, color, lineWidthOf(call, options));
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
    addBox('roundedRectangle', this.#list, x, y, width, height, radius, color, FILLED);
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
    addBox(call, this.#list, x, y, width, height, radius, color, lineWidthOf(call, options));
  }

  /** A rectangle, from its top left corner, that blends from one colour at the left to another at the right. */
  rectangleGradientH(
    x: number,
    y: number,
    width: number,
    height: number,
    left: Color,
    right: Color,
  ): void {
    addGradient('H', this.#list, x, y, width, height, left, right);
  }

  /** A rectangle, from its top left corner, that blends from one colour at the top to another at the bottom. */
  rectangleGradientV(
    x: number,
    y: number,
    width: number,
    height: number,
    top: Color,
    bottom: Color,
  ): void {
    addGradient('V', this.#list, x, y, width, height, top, bottom);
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

  /** A circle that blends from one colour at its centre to another at its edge. A clear edge makes a glow. */
  circleGradient(x: number, y: number, radius: number, inner: Color, outer: Color): void {
    if (!Number.isFinite(x + y + radius)) checkNumbers('circleGradient', { x, y, radius });
    checkColor('circleGradient', inner, 'inner');
    checkColor('circleGradient', outer, 'outer');
    this.#list.add(Op.circleGradient, 5, x, y, radius, inner, outer);
  }

  /** A filled slice of a circle, between two angles in radians. 0 is right, and they grow clockwise. */
  arc(x: number, y: number, radius: number, from: number, to: number, color: Color): void {
    addArc('arc', this.#list, x, y, radius, from, to, color);
  }

  /** Part of a circle's outline, between two angles in radians, drawn just inside its edge. */
  arcLine(
    x: number,
    y: number,
    radius: number,
    from: number,
    to: number,
    color: Color,
    options?: LineOptions,
  ): void {
    addArc('arcLine', this.#list, x, y, radius, from, to, color, lineWidthOf('arcLine', options));
  }

  /** Everything within `radius` of the segment between two points. */
  capsule(x1: number, y1: number, x2: number, y2: number, radius: number, color: Color): void {
    addCapsule('capsule', this.#list, x1, y1, x2, y2, radius, color, FILLED);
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
    addCapsule(call, this.#list, x1, y1, x2, y2, radius, color, lineWidthOf(call, options));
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
    checkAtLeast('polyline', 'width', width, 0);
    addPolyline('polyline', this.#list, points, color, width, false);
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
    const call = 'triangleLine';
    if (!Number.isFinite(x1 + y1 + x2 + y2 + x3 + y3))
      checkNumbers(call, { x1, y1, x2, y2, x3, y3 });
    checkColor(call, color);
    const list = this.#list;
    const at = beginPolyline(list, 6, color, lineWidthOf(call, options), true);
    list.setPair(at, x1, y1);
    list.setPair(at + 2, x2, y2);
    list.setPair(at + 4, x3, y3);
  }

  /** A filled polygon. It may be concave, and wound either way, but must not cross itself. */
  polygon(points: Points, color: Color): void {
    addPolygon(this.#list, points, color);
  }

  /** A polygon's outline, centred on its edge. */
  polygonLine(points: Points, color: Color, options?: LineOptions): void {
    const call = 'polygonLine';
    addPolyline(call, this.#list, points, color, lineWidthOf(call, options), true);
  }

  /** A {@link Mesh}, with the origin of its points at (x, y). */
  mesh(mesh: Mesh, x = 0, y = 0, options?: SpriteOptions): void {
    addMesh(this[internal], mesh, x, y, options);
  }

  /** An image, or another layer's picture, centred on (x, y). */
  image(image: Picture, x: number, y: number, options?: SpriteOptions): void {
    addImage(this[internal], image, x, y, options);
  }

  /** One frame of a spritesheet, counted from 0, centred on (x, y). */
  spritesheet(
    sheet: Spritesheet,
    frame: number,
    x: number,
    y: number,
    options?: SpriteOptions,
  ): void {
    addFrame('spritesheet', this[internal], sheet, frame, x, y, options);
  }

  /** The frame that an animation is on, centred on (x, y). */
  animation(animation: Animation, x: number, y: number, options?: SpriteOptions): void {
    if (!(animation instanceof Animation))
      reject('animation', 'animation', 'an Animation', animation);
    addFrame('animation', this[internal], animation.sheet, animation.frame, x, y, options);
  }

  /** Text with its top at `y`. `\n` starts a new line. */
  text(text: string | number, x: number, y: number, color: Color, options?: TextOptions): void {
    addText(this.#list, text, x, y, color, options);
  }

  /** One character, with its ink centred on (x, y). */
  glyph(character: string, x: number, y: number, color: Color, options?: GlyphOptions): void {
    addGlyph(this.#list, character, x, y, color, options);
  }

  /** Moves the origin to (x, y), then turns (radians, clockwise) and scales what is drawn until `pop`. */
  push(x: number, y: number, rotation = 0, scaleX = 1, scaleY = scaleX): void {
    if (!Number.isFinite(x + y + rotation + scaleX + scaleY)) {
      checkNumbers('push', { x, y, rotation, scaleX, scaleY });
    }
    this[internal].depth++;
    this.#list.add(Op.push, 5, x, y, rotation, scaleX, scaleY);
  }

  /** Undoes the last `push`. Whatever is still pushed is dropped when the tick ends. */
  pop(): void {
    if (this[internal].depth === 0)
      throw new Error(`pop: layer '${this.name}' has no push to undo`);
    this[internal].depth--;
    this.#list.add(Op.pop, 0);
  }

  /** Sets how what is drawn from now on blends, in later ticks too. */
  setBlendMode(mode: BlendMode): void {
    checkChoice('setBlendMode', 'mode', mode, BLEND_MODES);
    this[internal].additive = mode === 'additive';
    this.#list.add(Op.blend, 1, Number(mode === 'additive'));
  }

  /**
   * Colours what is drawn from now on with a shader, until it is called with none or the tick ends.
   * The shader gets each pixel's own colour as `v_color`, and its place as `v_position`.
   */
  setShader(shader?: Shader): void {
    const call = shader === undefined ? undefined : shaderCall('setShader', shader, this[internal]);
    this.#list.add(Op.shader, 1, call ? this.#list.calls.push(call) - 1 : NONE);
  }

  /** Starts a new mask. What is drawn from now on is not seen, and makes up the mask's shape. */
  stencilMask(): void {
    this.#list.add(Op.stencil, 1, Stencil.Mask);
  }

  /** Shows what is drawn from now on only inside the mask. */
  stencilTest(): void {
    this.#list.add(Op.stencil, 1, Stencil.Test);
  }

  /** Shows what is drawn from now on only outside the mask. */
  stencilTestInverse(): void {
    this.#list.add(Op.stencil, 1, Stencil.TestInverse);
  }

  /** Goes back to ordinary drawing, as the end of the tick also does. */
  stencilOff(): void {
    this.#list.add(Op.stencil, 1, Stencil.Off);
  }

  /** In `draw()`: turns the commands queued so far into the layer's picture. */
  render(options: RenderOptions = {}): void {
    checkOptions('render', options, ['clear']);
    this.#graphics.compositor.render(this[internal], options.clear);
  }

  /** In `draw()`: erases the layer's picture. A persistent layer can be cleared at any time. */
  clear(): void {
    this.#graphics.compositor.clear(this[internal]);
  }

  /**
   * In `draw()`: blends another layer's picture over this one's, in this layer's blend mode, and
   * through a shader if one is given. Calls add up, in order. A source of another size is stretched.
   */
  drawFrom(source: Layer, shader?: Shader): void {
    if (!(source instanceof Layer)) reject('drawFrom', 'source', 'a layer', source);
    const call = shader === undefined ? undefined : shaderCall('drawFrom', shader, this[internal]);
    this.#graphics.compositor.drawFrom(this[internal], source[internal], call);
  }

  /** In `draw()`: replaces the layer's picture with what a shader makes of it. Calls can be chained. */
  applyShader(shader: Shader): void {
    this.#graphics.compositor.applyShader(
      this[internal],
      shaderCall('applyShader', shader, this[internal]),
    );
  }

  /** In `draw()`: puts the layer's picture on the screen, with its top left corner at (x, y). */
  draw(x = 0, y = 0): void {
    if (!Number.isFinite(x + y)) checkNumbers('draw', { x, y });
    this.#graphics.compositor.draw(this[internal], x, y);
  }
}
