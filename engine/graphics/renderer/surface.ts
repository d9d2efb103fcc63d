import type { Filter } from '../resources';
import { createTexture } from './texture';

const SAMPLES = 4;

/** Something to draw on. */
export interface Target {
  /** Null for the canvas. */
  framebuffer: WebGLFramebuffer | null;
  width: number;
  height: number;
  filter: Filter;
}

/** A framebuffer: one with a texture, or a multisampled one that is resolved into such. */
export class Surface implements Target {
  readonly framebuffer: WebGLFramebuffer;
  readonly width: number;
  readonly height: number;
  readonly filter: Filter;
  readonly texture: WebGLTexture | null = null;
  readonly #samples: number;
  readonly #renderbuffers = new Map<number, WebGLRenderbuffer>();

  constructor(
    private readonly gl: WebGL2RenderingContext,
    { width, height, filter }: Omit<Target, 'framebuffer'>,
    multisampled = false,
  ) {
    this.width = width;
    this.height = height;
    this.filter = filter;
    this.#samples = multisampled ? SAMPLES : 0;
    this.framebuffer = gl.createFramebuffer();
    if (multisampled) {
      this.#attach(gl.COLOR_ATTACHMENT0, gl.RGBA8);
      return;
    }
    this.texture = createTexture(gl, { width, height, filter });
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
  }

  get bytes(): number {
    const buffers = this.#renderbuffers.size + (this.texture ? 1 : 0);
    return this.width * this.height * 4 * buffers * (this.#samples || 1);
  }

  /** Few layers use a stencil, so it is made when first cleared. */
  clearStencil(): void {
    const { gl } = this;
    this.#attach(gl.DEPTH_STENCIL_ATTACHMENT, gl.DEPTH24_STENCIL8);
    gl.clear(gl.STENCIL_BUFFER_BIT);
  }

  resolveInto({ framebuffer, width, height }: Surface): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.framebuffer);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  }

  read(): Uint8Array {
    const { gl, width, height } = this;
    const bytes = new Uint8Array(width * height * 4);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return bytes;
  }

  write(bytes: Uint8Array): void {
    const { gl, width, height } = this;
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  }

  dispose(): void {
    this.gl.deleteFramebuffer(this.framebuffer);
    this.gl.deleteTexture(this.texture);
    for (const buffer of this.#renderbuffers.values()) this.gl.deleteRenderbuffer(buffer);
  }

  #attach(point: number, format: number): void {
    const { gl, width, height } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    if (this.#renderbuffers.has(point)) return;
    const buffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, this.#samples, format, width, height);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, buffer);
    this.#renderbuffers.set(point, buffer);
  }
}
