import {
  MAX_QUADS,
  Plotter,
  QUAD_DETAILS,
  QUAD_LOCALS,
  VERTEX_DETAILS,
  type Shading,
} from './plotter';
import {
  ADDITIVE,
  isTextured,
  MAX_TEXTURES,
  paintOf,
  partsOf,
  slotOf,
  styleOf,
  type Paint,
} from './style';
import type { Supplies } from './supplies';
import type { Target } from './surface';

/** This many quads of one style are a crowd, which is worth a draw call and a shader of its own. */
const CROWD = 1000;

/**
 * Collects quads of any style and texture, and draws them together until it is full or the target or
 * shading changes. Neighbours of one style make up a run.
 */
export class Batch {
  /** Each vertex's x, y and colour. */
  readonly corners: Float32Array;
  readonly colors: Uint32Array;
  /** Each vertex's local x and y. */
  readonly locals: Float32Array;
  /** For `detail`: a shape's half width, half height, corner radius and line width, or the bounds to read a texture within. */
  readonly shape = new Float32Array(4);
  /** For `detail`, packed as a `Color` is. */
  flash = 0;
  readonly #plotter: Plotter;
  #shading: Shading | undefined;
  readonly #textures: WebGLTexture[] = [];
  /** The blend mode and the texture's slot, as bits of a style. */
  #additive = 0;
  #slot = 0;
  #quads = 0;
  #runStart = 0;
  #runStyle = 0;
  /** One bit for each slot that the finished runs read. */
  #slotsRead = 0;

  constructor(gl: WebGL2RenderingContext, supplies: Supplies) {
    this.#plotter = new Plotter(gl, supplies);
    this.corners = this.#plotter.corners;
    this.locals = this.#plotter.locals;
    this.colors = new Uint32Array(this.corners.buffer);
  }

  /** How many there have ever been. */
  get drawCalls(): number {
    return this.#plotter.drawCalls;
  }

  /** Whether a script's shader or the mask's is in use. */
  get isShaded(): boolean {
    return this.#shading !== undefined;
  }

  /** Sets what later quads are drawn on, and fills that with a colour if one is given. */
  setTarget(target: Target, fill?: number[]): void {
    this.#freeSlots();
    this.#plotter.setTarget(target, fill);
  }

  /** Without one, quads have their own colours. */
  setShading(shading?: Shading): void {
    this.#freeSlots();
    this.#shading = shading;
  }

  setAdditive(additive: boolean): void {
    this.#additive = additive ? ADDITIVE : 0;
  }

  /** It lasts until the target or the shading is set. */
  setTexture(texture: WebGLTexture): void {
    const textures = this.#textures;
    if (textures[this.#slot] === texture) return;
    if (!textures.includes(texture)) {
      // A script's shader has only `u_texture`.
      if (textures.length === (this.#shading ? 1 : MAX_TEXTURES)) this.#freeSlots();
      textures.push(texture);
    }
    this.#slot = textures.indexOf(texture);
  }

  /** Adds a quad, and returns its number. Its four vertices go in order round it. */
  add(paint: Paint): number {
    const style = styleOf(paint, this.#slot) | this.#additive;
    if (style !== this.#runStyle || this.#quads === MAX_QUADS) this.#beginRun(style);
    return this.#quads++;
  }

  /** Adds more of the last quad's style, until there are this many in all. It must not pass `MAX_QUADS`. */
  extendTo(quads: number): void {
    this.#quads = quads;
  }

  /** Gives a quad's corners the local coordinates of a box. */
  setLocalBox(quad: number, u0: number, v0: number, u1: number, v1: number): void {
    const { locals } = this;
    const at = quad * QUAD_LOCALS;
    locals[at] = locals[at + 6] = u0;
    locals[at + 1] = locals[at + 3] = v0;
    locals[at + 2] = locals[at + 4] = u1;
    locals[at + 5] = locals[at + 7] = v1;
  }

  /** Gives a quad the `shape` and `flash`. Only some paints need them. */
  detail(quad: number): void {
    const { details, detailWords } = this.#plotter;
    const { shape } = this;
    const end = (quad + 1) * QUAD_DETAILS;
    for (let at = end - QUAD_DETAILS; at < end; at += VERTEX_DETAILS) {
      details[at] = shape[0];
      details[at + 1] = shape[1];
      details[at + 2] = shape[2];
      details[at + 3] = shape[3];
      detailWords[at + 5] = this.flash;
    }
  }

  flush(): void {
    // Backgrounds and whole layers are few quads but many pixels, and alone they need no extra call.
    const isBackdrop =
      !this.#shading && this.#runStart === 0 && partsOf(paintOf(this.#runStyle)) === 1;
    if (!isBackdrop && !this.#isCrowd) this.#mergeRun();
    const [textures, mixed] = [this.#textures, this.#runStart];
    if (mixed > 0 && this.#shading) this.#plotter.drawShaded(mixed, this.#shading, textures[0]);
    else if (mixed > 0) this.#plotter.drawMixed(mixed, textures, this.#slotsRead);
    if (mixed < this.#quads) {
      const style = this.#runStyle;
      this.#plotter.drawAlike(mixed, this.#quads, style, textures[slotOf(style)]);
    }
    this.discard();
  }

  /** Drops the quads of a frame that failed half way. */
  discard(): void {
    this.#quads = this.#runStart = this.#slotsRead = 0;
  }

  get #isCrowd(): boolean {
    return !this.#shading && this.#quads - this.#runStart >= CROWD;
  }

  #beginRun(style: number): void {
    if (this.#isCrowd || this.#quads === MAX_QUADS) this.flush();
    else this.#mergeRun();
    this.#runStyle = style;
  }

  /** Makes the last run part of the mixed quads before it, each of whose vertices carries its style. */
  #mergeRun(): void {
    if (this.#runStart === this.#quads) return;
    const { detailWords } = this.#plotter;
    const style = this.#runStyle;
    const end = this.#quads * QUAD_DETAILS;
    for (let at = this.#runStart * QUAD_DETAILS; at < end; at += VERTEX_DETAILS)
      detailWords[at + 4] = style;
    if (isTextured(paintOf(style))) this.#slotsRead |= 1 << slotOf(style);
    this.#runStart = this.#quads;
  }

  #freeSlots(): void {
    this.flush();
    this.#textures.length = this.#slot = 0;
  }
}
