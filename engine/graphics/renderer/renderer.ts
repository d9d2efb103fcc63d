import { lastingPart, type Frame } from '../frame';
import type { Resource } from '../resources';
import { History } from './history';
import { decodeImages } from './images';
import { Pipeline } from './pipeline';

type Canvas = HTMLCanvasElement | OffscreenCanvas;

export type RendererStats = Pick<Pipeline, 'drawCalls' | 'textureBytes'>;

/** Draws frames on a canvas, which it sizes to the game's screen. It knows nothing else of a run. */
export class Renderer {
  readonly #gl: WebGL2RenderingContext;
  readonly #listening = new AbortController();
  /** Undefined while the context is lost. */
  #pipeline: Pipeline | undefined;
  /** The frames before the last one. */
  #history = new History();
  #last: Frame | undefined;

  constructor(canvas: Canvas) {
    const options = { alpha: false, antialias: false, depth: false };
    const gl = canvas.getContext('webgl2', options) as WebGL2RenderingContext | null;
    if (!gl) throw new Error('This browser has no WebGL2, which is needed to show the game.');
    if (gl.isContextLost())
      throw new Error('The browser has taken WebGL2 from this canvas. Use a new one.');
    this.#gl = gl;
    this.#pipeline = new Pipeline(gl);
    const { signal } = this.#listening;
    canvas.addEventListener('webglcontextlost', this.#onLost, { signal });
    canvas.addEventListener('webglcontextrestored', this.#onRestored, { signal });
  }

  get stats(): RendererStats {
    const { drawCalls = 0, textureBytes = 0 } = this.#pipeline ?? {};
    return { drawCalls, textureBytes };
  }

  /**
   * Shows the last of these frames, after what the others leave on persistent layers. Wait for it
   * before calling again. It rejects with a `ResourceFault` if a shader or image is bad.
   */
  async draw(frames: readonly Frame[]): Promise<void> {
    const used = frames.flatMap(({ layers, fresh }) => [
      fresh,
      ...layers.map((layer) => layer.resources),
    ]);
    await decodeImages(used.flat());
    for (const frame of frames) {
      const earlier = this.#last && lastingPart(this.#last);
      if (earlier) this.#history.add(earlier);
      this.#last = frame;
      this.#onGpu((pipeline) => {
        this.#history.trim(pipeline, () => !this.#gl.isContextLost());
        pipeline.check(frame);
        if (frame === frames.at(-1)) return pipeline.show(frame);
        const lasting = lastingPart(frame);
        if (lasting) pipeline.run(lasting);
      });
    }
  }

  /** Rejects as `draw` would if any of these is bad. It keeps nothing, so they may be another run's. */
  async check(resources: readonly Resource[]): Promise<void> {
    await decodeImages(resources);
    this.#onGpu((pipeline) => pipeline.tryShaders(resources));
  }

  /** Forgets one run, ready for another. Its last picture stays on the canvas until then. */
  reset(): void {
    this.#history = new History();
    this.#last = undefined;
    this.#pipeline?.reset();
  }

  dispose(): void {
    this.reset();
    this.#listening.abort();
    this.#pipeline?.dispose();
    this.#pipeline = undefined;
  }

  #onGpu(work: (pipeline: Pipeline) => void): void {
    try {
      if (this.#pipeline && !this.#gl.isContextLost()) work(this.#pipeline);
    } catch (error) {
      // On a lost context every shader seems not to compile.
      if (!this.#gl.isContextLost()) throw error;
    }
  }

  readonly #onLost = (event: Event): void => {
    // The browser restores a lost context only if the loss is cancelled.
    event.preventDefault();
    this.#pipeline = undefined;
  };

  readonly #onRestored = (): void => {
    this.#pipeline = new Pipeline(this.#gl);
    this.#onGpu((pipeline) => {
      this.#history.replay(pipeline);
      if (this.#last) pipeline.show(this.#last);
    });
  };
}
