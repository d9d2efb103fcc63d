// Each contender runs its own loop, on animation frames that come only when the stage gives them.
import { clock, FRAME_SECONDS, HEIGHT, WIDTH } from './things';

/** Ways to start a scene on a canvas, by name. */
export type Acts = Record<string, (canvas: HTMLCanvasElement) => unknown>;

export interface Stage {
  /** Starts an act, and plays it until the scene is this many frames old. */
  open(act: string, frames: number): Promise<void>;
  /** Plays on with no triangle drawn, which is quick, so that the browser compiles the contender's code. */
  warmUp(): Promise<void>;
  /** Plays some frames, and gives the milliseconds that they took. */
  play(frames: number): Promise<number>;
}

/** Whichever ends first. */
const WARM_UP = { frames: 400, ms: 4000 };

const waiting = new Map<number, FrameRequestCallback>();
const contexts: WebGLRenderingContext[] = [];
const pixel = new Uint8Array(4);
const channel = new MessageChannel();
let requests = 0;
let now = performance.now();

window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
window.cancelAnimationFrame = (id) => void waiting.delete(id);

// Not every contender has a setting for multisampling.
const getContext: (kind: string, options?: object) => unknown =
  HTMLCanvasElement.prototype.getContext;
Object.assign(HTMLCanvasElement.prototype, {
  getContext(this: HTMLCanvasElement, kind: string, options?: object) {
    if (!kind.startsWith('webgl')) return getContext.call(this, kind, options);
    const context = getContext.call(this, kind, { ...options, antialias: false });
    contexts.push(context as WebGLRenderingContext);
    return context;
  },
});

/** Some make others, just to see whether they can. */
function context(): WebGLRenderingContext {
  return contexts.find(({ canvas }) => (canvas as HTMLCanvasElement).isConnected)!;
}

async function frame(): Promise<void> {
  const callbacks = [...waiting.values()];
  waiting.clear();
  now += FRAME_SECONDS * 1000;
  for (const callback of callbacks) callback(now);
  // A contender may finish its frame in a promise.
  await new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(undefined);
  });
  const gl = context();
  // Reading a pixel back waits until all that was asked of the GPU is done.
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
}

export function offer(acts: Acts): void {
  const stage: Stage = {
    async open(act, frames) {
      const canvas = document.createElement('canvas');
      Object.assign(canvas, { width: WIDTH, height: HEIGHT });
      document.body.style.margin = '0';
      document.body.append(canvas);
      await acts[act](canvas);
      while (Math.round(clock.seconds / FRAME_SECONDS) < frames) await frame();
    },

    async warmUp() {
      const [gl, end] = [context(), performance.now() + WARM_UP.ms];
      gl.enable(gl.CULL_FACE);
      gl.cullFace(gl.FRONT_AND_BACK);
      for (let done = 0; done < WARM_UP.frames && performance.now() < end; done++) await frame();
      gl.cullFace(gl.BACK);
      gl.disable(gl.CULL_FACE);
    },

    async play(frames) {
      const [start, age] = [performance.now(), clock.seconds];
      for (let done = 0; done < frames; done++) await frame();
      const moved = Math.round((clock.seconds - age) / FRAME_SECONDS);
      if (moved !== frames) throw new Error(`It moved ${moved} times in ${frames} frames.`);
      return performance.now() - start;
    },
  };
  Object.assign(globalThis, { stage });
}
