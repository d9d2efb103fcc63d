import type { Program, Uniforms } from './program';
import type { Paint } from './shaders';
import type { Target } from './surface';

/** As many as 16-bit indices can address, short of 0xffff, which restarts the primitive. */
const MAX_QUADS = 16383;
/** Position (2), local position (2), colour (1), shape (4), style (1) and flash (1). */
const VERTEX_WORDS = 11;
const ADDITIVE_STYLE = 1 << 8;

/** A compiled shader, and values for the uniforms that are its own. */
export interface Shading {
  program: Program;
  uniforms?: Uniforms;
}

/** Collects quads, and draws them with one call until it is full or the target, texture or shading changes. */
export class Batch {
  /** Packed as a `Color` is. It can change from one vertex to the next. */
  color = 0;
  flash = 0;
  additive = false;
  drawCalls = 0;
  readonly #gl: WebGL2RenderingContext;
  readonly #floats = new Float32Array(MAX_QUADS * 4 * VERTEX_WORDS);
  readonly #words = new Uint32Array(this.#floats.buffer);
  #length = 0;
  #target!: Target;
  #shading!: Shading;
  #texture: WebGLTexture | undefined;
  #style = 0;
  #shape0 = 0;
  #shape1 = 0;
  #shape2 = 0;
  #shape3 = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, quadIndices(), gl.STATIC_DRAW);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    const attributes = [
      [0, 2, gl.FLOAT, false],
      [2, 2, gl.FLOAT, false],
      [4, 4, gl.UNSIGNED_BYTE, true],
      [5, 4, gl.FLOAT, false],
      [9, 2, gl.UNSIGNED_BYTE, false],
      [10, 4, gl.UNSIGNED_BYTE, true],
    ] as const;
    attributes.forEach(([word, size, type, normalized], location) => {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, type, normalized, VERTEX_WORDS * 4, word * 4);
    });
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** Sets what later quads are drawn on, and fills that with a colour if one is given. */
  setTarget(target: Target, fill?: number[]): void {
    this.flush();
    this.#target = target;
    if (!fill) return;
    this.#gl.bindFramebuffer(this.#gl.FRAMEBUFFER, target.framebuffer);
    this.#gl.clearBufferfv(this.#gl.COLOR, 0, fill);
  }

  setShading(shading: Shading): void {
    this.flush();
    this.#shading = shading;
  }

  setTexture(texture: WebGLTexture): void {
    if (texture !== this.#texture) this.flush();
    this.#texture = texture;
  }

  setStyle(paint: Paint, color: number): void {
    this.color = color;
    this.#style = paint | (this.additive ? ADDITIVE_STYLE : 0);
  }

  /** A shape's half width, half height, corner radius and line width, or the bounds to read a texture within. */
  setShape(first: number, second: number, third: number, fourth: number): void {
    this.#shape0 = first;
    this.#shape1 = second;
    this.#shape2 = third;
    this.#shape3 = fourth;
  }

  /** Adds one corner of a quad. Give all four, going round it. */
  vertex(x: number, y: number, localX: number, localY: number): void {
    if (this.#length === this.#floats.length) this.flush();
    const floats = this.#floats;
    const at = this.#length;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = localX;
    floats[at + 3] = localY;
    this.#words[at + 4] = this.color;
    floats[at + 5] = this.#shape0;
    floats[at + 6] = this.#shape1;
    floats[at + 7] = this.#shape2;
    floats[at + 8] = this.#shape3;
    this.#words[at + 9] = this.#style;
    this.#words[at + 10] = this.flash;
    this.#length = at + VERTEX_WORDS;
  }

  /** Everything is bound here, so textures and framebuffers can be made while quads wait. */
  flush(): void {
    if (this.#length === 0) return;
    const gl = this.#gl;
    const { framebuffer, width, height, filter } = this.#target;
    const { program, uniforms } = this.#shading;
    // A layer keeps its top row first; the canvas, its bottom row.
    const down = framebuffer ? 1 : -1;
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.viewport(0, 0, width, height);
    program.use();
    program.set(uniforms);
    program.set({
      an_projection: [2 / width, (2 * down) / height, -1, -down],
      an_smooth: [Number(filter === 'smooth')],
      u_resolution: [width, height],
      u_texture: this.#texture!,
    });
    gl.bufferData(gl.ARRAY_BUFFER, this.#floats, gl.STREAM_DRAW, 0, this.#length);
    gl.drawElements(gl.TRIANGLES, (this.#length / VERTEX_WORDS / 4) * 6, gl.UNSIGNED_SHORT, 0);
    this.drawCalls++;
    this.#length = 0;
  }

  /** Drops the quads of a frame that failed half way. */
  discard(): void {
    this.#length = 0;
  }
}

function quadIndices(): Uint16Array {
  const corners = [0, 1, 2, 0, 2, 3];
  return Uint16Array.from(
    { length: MAX_QUADS * 6 },
    (_, i) => Math.floor(i / 6) * 4 + corners[i % 6],
  );
}
