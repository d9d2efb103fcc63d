import type { Frame, LayerFrame, Screen } from '../frame';
import type { Resource } from '../resources';
import { History } from './history';
import { decodeImages } from './images';
import { Pipeline } from './pipeline';

type Canvas = HTMLCanvasElement | OffscreenCanvas;

export type RendererStats = Pick<Pipeline, 'drawCalls' | 'textureBytes'>;

/** One picture of a run. */
export interface View {
  history: History;
  tick: number;
  frame: Frame;
  /** Shapes to draw over it, in the screen's pixels. */
  overlay?: LayerFrame;
}

/** Draws frames on a canvas, which it sizes to the game's screen. It knows nothing else of a run. */
export class Renderer {
  readonly #gl: WebGL2RenderingContext;
  readonly #listening = new AbortController();
  /** Undefined while the context is lost. */
  #pipeline: Pipeline | undefined;
  /** What the persistent layers hold. */
  #painted: { history: History; count: number; shape: string } | undefined;
  #last: View | undefined;
  #ownHistory = new History();
  #framesDrawn = 0;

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
    await decodeImages(frames.flatMap(({ layers }) => layers.flatMap((each) => each.resources)));
    await this.prepare(frames.flatMap(({ fresh }) => fresh));
    const history = this.#ownHistory;
    history.keepFrom(Infinity);
    for (const frame of frames) history.add(++this.#framesDrawn, frame);
    this.show({ history, tick: this.#framesDrawn, frame: frames.at(-1)! });
  }

  /** Decodes images and compiles shaders, and rejects with a `ResourceFault` if one is bad. */
  async prepare(resources: readonly Resource[]): Promise<void> {
    await decodeImages(resources);
    this.#onGpu((pipeline) => pipeline.compile(resources));
  }

  /** Shows any frame of any run. Its images must have been prepared, and it must be in its history. */
  show(view: View): void {
    const { history, tick, frame, overlay } = (this.#last = view);
    this.#onGpu((pipeline) => {
      this.#paintUpTo(pipeline, history, history.countBefore(tick), frame.screen);
      this.#painted = undefined;
      pipeline.show(frame, overlay);
      this.#notePainted(pipeline, history, history.countBefore(tick + 1), frame.screen);
    });
  }

  /** Paints a history's marks out of sight if many are waiting, so that it can let them go. */
  catchUp(history: History, screen: Screen): void {
    if (!history.overdue) return;
    this.#onGpu((pipeline) => this.#paintUpTo(pipeline, history, history.count, screen));
  }

  /** Frees what frames have put on the GPU. The picture stays on the canvas. */
  release(): void {
    this.#painted = undefined;
    this.#pipeline?.reset();
  }

  /** Forgets one run that was given to `draw`, ready for another. */
  reset(): void {
    this.#ownHistory = new History();
    this.#last = undefined;
    this.release();
  }

  dispose(): void {
    this.reset();
    this.#listening.abort();
    this.#pipeline?.dispose();
    this.#pipeline = undefined;
  }

  /** Brings the persistent layers to where this many marks leave them, by the shortest way. */
  #paintUpTo(pipeline: Pipeline, history: History, count: number, screen: Screen): void {
    const checkpoint = history.checkpointAt(count);
    const painted = this.#painted;
    // A screen of another shape has cleared the layers that follow it.
    const isOnTheWay =
      painted?.history === history &&
      painted.shape === shapeOf(screen) &&
      painted.count >= checkpoint.count &&
      painted.count <= count;
    if (!isOnTheWay) pipeline.restore(checkpoint.layers);
    for (let done = isOnTheWay ? painted.count : checkpoint.count; done < count;) {
      const { frame } = history.mark(++done);
      this.#painted = undefined;
      pipeline.run(frame);
      this.#notePainted(pipeline, history, done, frame.screen);
    }
    this.#painted = { history, count, shape: shapeOf(screen) };
  }

  #notePainted(pipeline: Pipeline, history: History, count: number, screen: Screen): void {
    this.#painted = { history, count, shape: shapeOf(screen) };
    history.offer(count, () => {
      const saved = pipeline.save();
      return this.#gl.isContextLost() ? undefined : saved;
    });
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
    this.#painted = undefined;
    if (this.#last) this.show(this.#last);
  };
}

function shapeOf({ width, height, filter }: Screen): string {
  return `${width} ${height} ${filter}`;
}
