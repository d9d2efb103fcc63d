import type { Program, Uniforms } from './program';
import { ADDITIVE, MAX_TEXTURES, paintOf, partsOf } from './style';
import type { Supplies } from './supplies';
import type { Target } from './surface';

/** As many as 16-bit indices can address, short of 0xffff, which restarts the primitive. */
export const MAX_QUADS = 16383;
// A vertex is kept in three parts, so that a crowd sends only those that its paint needs.
/** Position (2) and colour (1). */
export const VERTEX_WORDS = 3;
export const QUAD_WORDS = 12;
/** Local position (2). */
export const QUAD_LOCALS = 8;
/** Shape (4), style (1) and flash (1). */
export const VERTEX_DETAILS = 6;
export const QUAD_DETAILS = 24;

const FEW_TEXTURES = 4;

/** A compiled shader, and values for the uniforms that are its own. */
export interface Shading {
  program: Program;
  uniforms?: Uniforms;
}

type Attribute = [
  location: number,
  word: number,
  size: number,
  kind: 'floats' | 'bytes' | 'shares',
];

/** One part of every vertex. */
interface Part {
  data: Float32Array;
  buffer: WebGLBuffer;
  /** It reads this part, and those before it. */
  array: WebGLVertexArrayObject;
}

const ATTRIBUTES: Attribute[][] = [
  [
    [0, 0, 2, 'floats'],
    [1, 2, 4, 'shares'],
  ],
  [[2, 0, 2, 'floats']],
  [
    [3, 0, 4, 'floats'],
    [4, 4, 4, 'bytes'],
    [5, 5, 4, 'shares'],
  ],
];

/** Sends quads to the GPU, with the simplest shader that can draw them. */
export class Plotter {
  readonly corners = new Float32Array(MAX_QUADS * QUAD_WORDS);
  readonly locals = new Float32Array(MAX_QUADS * QUAD_LOCALS);
  readonly details = new Float32Array(MAX_QUADS * QUAD_DETAILS);
  readonly detailWords = new Uint32Array(this.details.buffer);
  drawCalls = 0;
  readonly #parts: Part[] = [];
  #target!: Target;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly supplies: Supplies,
  ) {
    const indices = gl.createBuffer();
    for (const data of [this.corners, this.locals, this.details]) {
      const array = gl.createVertexArray();
      this.#parts.push({ data, buffer: gl.createBuffer(), array });
      gl.bindVertexArray(array);
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices);
      this.#parts.forEach((part, index) => describe(gl, part, ATTRIBUTES[index]));
    }
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, quadIndices(), gl.STATIC_DRAW);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  setTarget(target: Target, fill?: number[]): void {
    this.#target = target;
    if (!fill) return;
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, target.framebuffer);
    this.gl.clearBufferfv(this.gl.COLOR, 0, fill);
  }

  /** Draws the first quads, of any styles. `slotsRead` has a bit for each texture that they need. */
  drawMixed(count: number, textures: readonly WebGLTexture[], slotsRead: number): void {
    const { programs, blank } = this.supplies;
    const last = 31 - Math.clz32(slotsRead);
    if ((slotsRead & (slotsRead - 1)) === 0)
      return this.drawShaded(count, { program: programs.mixed(1) }, textures[last]);
    // Each size is a shader to compile, and each slot costs a little even when it is empty.
    const slots = last < FEW_TEXTURES ? FEW_TEXTURES : MAX_TEXTURES;
    const uniforms: Uniforms = {};
    for (let slot = 1; slot < slots; slot++)
      uniforms[`an_texture${slot}`] = textures[slot] ?? blank;
    this.drawShaded(count, { program: programs.mixed(slots), uniforms }, textures[0]);
  }

  /** Draws the first quads, of any styles, with a shader that is given. */
  drawShaded(count: number, shading: Shading, texture?: WebGLTexture): void {
    this.#draw(0, count, this.#parts.length, shading, texture);
  }

  /** Draws a range of quads that have one style. */
  drawAlike(from: number, to: number, style: number, texture?: WebGLTexture): void {
    const { gl } = this;
    const paint = paintOf(style);
    if (style & ADDITIVE) gl.blendFuncSeparate(gl.ONE, gl.ONE, gl.ZERO, gl.ONE);
    this.#draw(from, to, partsOf(paint), { program: this.supplies.programs.only(paint) }, texture);
    if (style & ADDITIVE) gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** Everything is bound here, so textures and framebuffers can be made while quads wait. */
  #draw(
    from: number,
    to: number,
    parts: number,
    { program, uniforms }: Shading,
    texture = this.supplies.blank,
  ): void {
    const { gl } = this;
    const { framebuffer, width, height } = this.#target;
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.viewport(0, 0, width, height);
    program.use();
    program.set(uniforms);
    program.set({ u_texture: texture });
    program.aimAt(this.#target);
    gl.bindVertexArray(this.#parts[parts - 1].array);
    for (const { data, buffer } of this.#parts.slice(0, parts)) {
      const words = data.length / MAX_QUADS;
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.bufferData(gl.ARRAY_BUFFER, data, gl.STREAM_DRAW, from * words, (to - from) * words);
    }
    gl.drawElements(gl.TRIANGLES, (to - from) * 6, gl.UNSIGNED_SHORT, 0);
    this.drawCalls++;
  }
}

function describe(
  gl: WebGL2RenderingContext,
  { data, buffer }: Part,
  attributes: Attribute[],
): void {
  const stride = data.byteLength / (4 * MAX_QUADS);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  for (const [location, word, size, kind] of attributes) {
    const type = kind === 'floats' ? gl.FLOAT : gl.UNSIGNED_BYTE;
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, type, kind === 'shares', stride, word * 4);
  }
}

function quadIndices(): Uint16Array {
  const corners = [0, 1, 2, 0, 2, 3];
  return new Uint16Array(MAX_QUADS * 6).map((_, i) => Math.floor(i / 6) * 4 + corners[i % 6]);
}
