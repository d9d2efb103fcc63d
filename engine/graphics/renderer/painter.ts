import { argumentCountOf, NONE, Op, opOf, Stencil } from '../commands';
import type { LayerFrame, Pass } from '../frame';
import type { Pen } from './pen';
import { ShapePainter } from './shape-painter';
import { SpritePainter } from './sprite-painter';
import type { Supplies } from './supplies';
import type { Surface } from './surface';
import { TextPainter } from './text-painter';

type Span = Pick<Pass & { type: 'render' }, 'from' | 'to' | 'view'>;

/** Plays a layer's commands: it keeps the state that they set, and hands on those that draw. */
export class Painter {
  readonly #pen: Pen;
  readonly #shapes: ShapePainter;
  readonly #sprites: SpritePainter;
  readonly #text: TextPainter;
  #stencil = Stencil.Off;
  #stencilCleared = false;
  #shader = NONE;
  /** The batch's shading no longer fits the shader, the stencil or the transform. */
  #stale = true;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    pen: Pen,
    private readonly supplies: Supplies,
  ) {
    this.#pen = pen;
    this.#shapes = new ShapePainter(this.#pen);
    this.#sprites = new SpritePainter(this.#pen, supplies);
    this.#text = new TextPainter(gl, this.#pen);
  }

  /** Draws a pass's commands, under the state and the mask that earlier ones set. */
  play(layer: LayerFrame, { from, to, view }: Span, surface?: Surface): void {
    const { values } = layer;
    const { batch, transform } = this.#pen;
    transform.reset(view);
    batch.setAdditive(false);
    this.#shapes.smooth = layer.filter === 'smooth';
    this.#sprites.beginPass(layer);
    this.#stencilCleared = false;
    this.#shader = NONE;
    this.#stale = true;
    try {
      for (let start = 0, end; start < to; start = end) {
        const op = opOf(values[start]);
        const at = start + 1;
        end = at + argumentCountOf(values[start]);
        if (op === Op.place && this.#stale) this.#shade(layer);
        if (op === Op.push || op === Op.place) {
          transform.push(values, at);
          this.#stale ||= op === Op.push && this.#shader !== NONE;
        } else if (op === Op.pop || op === Op.unplace) {
          transform.pop();
          this.#stale ||= op === Op.pop && this.#shader !== NONE;
        } else if (op === Op.blend) batch.setAdditive(values[at] === 1);
        else if (op === Op.shader) this.#setShader(values[at]);
        else if (op === Op.stencil) this.#setStencil(values[at], surface);
        else if (op === Op.endTick) {
          transform.reset(view);
          this.#setShader(NONE);
          this.#setStencil(Stencil.Off, surface);
          this.#stencilCleared = false;
        } else if (start >= from || this.#stencil === Stencil.Mask) {
          end = this.#draw(layer, start, to) ?? end;
        }
      }
    } finally {
      this.#setStencil(Stencil.Off, surface);
    }
    batch.flush();
  }

  /** Where it goes on to draw later commands of the same kind, it returns their end. */
  #draw(layer: LayerFrame, start: number, to: number): number | undefined {
    if (this.#stale) this.#shade(layer);
    const { values } = layer;
    const op = opOf(values[start]);
    const at = start + 1;
    // A shader must not find the last sprite's texture behind a shape.
    const isShape = op !== Op.image && op !== Op.text && op !== Op.glyph;
    if (isShape && this.#shader !== NONE) this.#pen.batch.setTexture(this.supplies.blank);
    if (op === Op.image) return this.#sprites.images(layer, start, to);
    if (op === Op.circle && !this.#shapes.smooth) return this.#shapes.discs(values, start, to);
    if (op === Op.mesh) this.#sprites.mesh(layer, at);
    else if (op === Op.text) this.#text.pixelText(layer, at);
    else if (op === Op.glyph) this.#text.glyph(layer, at);
    else this.#shapes.draw(op, values, at);
  }

  #shade(layer: LayerFrame): void {
    const { supplies } = this;
    const { batch, transform } = this.#pen;
    this.#stale = false;
    if (this.#stencil === Stencil.Mask) batch.setShading({ program: supplies.programs.mask });
    else if (this.#shader === NONE) batch.setShading();
    else batch.setShading(supplies.shading(layer.calls[this.#shader], layer, transform.inverse()));
  }

  #setShader(call: number): void {
    this.#stale ||= call !== this.#shader;
    this.#shader = call;
  }

  #setStencil(mode: Stencil, surface: Surface | undefined): void {
    if (mode === Stencil.Off && this.#stencil === mode) return;
    const { gl } = this;
    this.#pen.batch.flush();
    this.#stencil = mode;
    this.#stale = true;
    if (mode === Stencil.Off) return gl.disable(gl.STENCIL_TEST);
    if (mode === Stencil.Mask || !this.#stencilCleared) surface?.clearStencil();
    this.#stencilCleared = true;
    gl.enable(gl.STENCIL_TEST);
    // The mask's shader gives no colour, which blends to no change.
    gl.stencilOp(gl.KEEP, gl.KEEP, mode === Stencil.Mask ? gl.REPLACE : gl.KEEP);
    const test = mode === Stencil.Test ? gl.EQUAL : gl.NOTEQUAL;
    gl.stencilFunc(mode === Stencil.Mask ? gl.ALWAYS : test, 1, 0xff);
  }
}
