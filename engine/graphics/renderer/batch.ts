import {
  createBufferFromTypedArray,
  createProgramInfo,
  setBuffersAndAttributes,
  setUniforms,
  type AttribInfo,
  type ProgramInfo,
} from 'twgl.js';
import { fragmentShader, Paint, vertexShader } from './shaders';

/** As many as 16-bit indices can address, short of 0xffff, which restarts the primitive. */
const MAX_QUADS = 16383;
/** Position (2), local position (2), colour (1), shape (4) and style (1). */
const VERTEX_WORDS = 10;
const ADDITIVE_STYLE = 1 << 8;

/** Collects quads, and draws them with one call until it is full or the texture changes. */
export class Batch {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: ProgramInfo;
  readonly #floats = new Float32Array(MAX_QUADS * 4 * VERTEX_WORDS);
  readonly #words = new Uint32Array(this.#floats.buffer);
  #length = 0;
  #texture: WebGLTexture | undefined;
  #color = 0;
  #style = 0;
  #halfWidth = 0;
  #halfHeight = 0;
  #radius = 0;
  #lineWidth = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#program = createProgramInfo(gl, [vertexShader, fragmentShader], (message: string) => {
      throw new Error(message);
    });
    gl.useProgram(this.#program.program);
    const indices = createBufferFromTypedArray(gl, quadIndices(), gl.ELEMENT_ARRAY_BUFFER);

    const buffer = gl.createBuffer();
    const attribute = (
      word: number,
      numComponents: number,
      type: number = gl.FLOAT,
    ): AttribInfo => ({
      buffer,
      numComponents,
      type,
      stride: VERTEX_WORDS * 4,
      offset: word * 4,
    });
    const attribs = {
      a_position: attribute(0, 2),
      a_local: attribute(2, 2),
      a_color: { ...attribute(4, 4, gl.UNSIGNED_BYTE), normalize: true },
      a_shape: attribute(5, 4),
      a_style: attribute(9, 2, gl.UNSIGNED_BYTE),
    };
    setBuffersAndAttributes(gl, this.#program, { attribs, indices, numElements: 0 });
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** Sets what later quads are drawn on. A layer keeps its top row first; the canvas, its bottom row. */
  setTarget(
    framebuffer: WebGLFramebuffer | null,
    width: number,
    height: number,
    smooth: boolean,
  ): void {
    this.flush();
    const gl = this.#gl;
    const down = framebuffer ? 1 : -1;
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.viewport(0, 0, width, height);
    setUniforms(this.#program, {
      u_projection: [2 / width, (2 * down) / height, -1, -down],
      u_smooth: smooth,
    });
  }

  setTexture(texture: WebGLTexture): void {
    if (texture !== this.#texture) this.flush();
    this.#texture = texture;
  }

  setStyle(paint: Paint, color: number, additive: boolean): void {
    this.#color = color;
    this.#style = paint | (additive ? ADDITIVE_STYLE : 0);
  }

  setShape(halfWidth: number, halfHeight: number, radius: number, lineWidth: number): void {
    this.#halfWidth = halfWidth;
    this.#halfHeight = halfHeight;
    this.#radius = radius;
    this.#lineWidth = lineWidth;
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
    this.#words[at + 4] = this.#color;
    floats[at + 5] = this.#halfWidth;
    floats[at + 6] = this.#halfHeight;
    floats[at + 7] = this.#radius;
    floats[at + 8] = this.#lineWidth;
    this.#words[at + 9] = this.#style;
    this.#length = at + VERTEX_WORDS;
  }

  flush(): void {
    if (this.#length === 0) return;
    const gl = this.#gl;
    setUniforms(this.#program, { u_texture: this.#texture });
    gl.bufferData(gl.ARRAY_BUFFER, this.#floats, gl.STREAM_DRAW, 0, this.#length);
    gl.drawElements(gl.TRIANGLES, (this.#length / VERTEX_WORDS / 4) * 6, gl.UNSIGNED_SHORT, 0);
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
