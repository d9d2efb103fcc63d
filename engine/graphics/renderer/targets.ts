import { createFramebufferInfo, type FramebufferInfo } from 'twgl.js';
import type { Screen } from '../frame';

const SAMPLES = 4;

export interface LayerTarget {
  framebuffer: WebGLFramebuffer;
  texture: WebGLTexture;
}

/** The framebuffers for one size and filter of screen, each made when first needed. */
export class Targets {
  readonly #layers: (LayerTarget | undefined)[] = [];
  #multisampled: FramebufferInfo | undefined;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly screen: Screen,
  ) {}

  fits({ width, height, filter }: Screen): boolean {
    const { screen } = this;
    return width === screen.width && height === screen.height && filter === screen.filter;
  }

  layer(index: number): LayerTarget {
    return (this.#layers[index] ??= this.#createLayer());
  }

  /** Where a smooth layer is drawn before it is resolved. All layers share it. */
  multisampled(): WebGLFramebuffer {
    const { gl, screen } = this;
    const attachment = { format: gl.RGBA8, samples: SAMPLES };
    this.#multisampled ??= createFramebufferInfo(gl, [attachment], screen.width, screen.height);
    return this.#multisampled.framebuffer;
  }

  dispose(): void {
    const { gl } = this;
    for (const layer of this.#layers) {
      gl.deleteFramebuffer(layer?.framebuffer ?? null);
      gl.deleteTexture(layer?.texture ?? null);
    }
    gl.deleteFramebuffer(this.#multisampled?.framebuffer ?? null);
    gl.deleteRenderbuffer(this.#multisampled?.attachments[0] ?? null);
  }

  #createLayer(): LayerTarget {
    const { gl, screen } = this;
    const minMag = screen.filter === 'smooth' ? gl.LINEAR : gl.NEAREST;
    const attachment = { internalFormat: gl.RGBA8, minMag, wrap: gl.CLAMP_TO_EDGE };
    const info = createFramebufferInfo(gl, [attachment], screen.width, screen.height);
    return { framebuffer: info.framebuffer, texture: info.attachments[0] };
  }
}
