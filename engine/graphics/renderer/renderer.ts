import { colors, toRgba } from '../color';
import type { Frame, Pass, Screen } from '../frame';
import { Batch } from './batch';
import { createFontAtlas } from './font-atlas';
import { Painter } from './painter';
import { Paint } from './shaders';
import { Targets } from './targets';

type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** Draws frames on a canvas, which it sizes to the game's screen. It knows nothing else of a run. */
export class Renderer {
  readonly #gl: WebGL2RenderingContext;
  #pipeline: Pipeline;
  #last: Frame | undefined;

  constructor(canvas: Canvas) {
    const options = { alpha: false, antialias: false, depth: false };
    const gl = canvas.getContext('webgl2', options) as WebGL2RenderingContext | null;
    if (!gl) throw new Error('This browser has no WebGL2, which is needed to show the game.');
    this.#gl = gl;
    this.#pipeline = new Pipeline(gl);
    // The browser restores a lost context only if the loss is cancelled.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextrestored', () => {
      this.#pipeline = new Pipeline(gl);
      if (this.#last) this.draw(this.#last);
    });
  }

  draw(frame: Frame): void {
    this.#last = frame;
    if (!this.#gl.isContextLost()) this.#pipeline.draw(frame);
  }
}

/** Everything that lives on the GPU, and so is lost with the context. */
class Pipeline {
  readonly #batch: Batch;
  readonly #painter: Painter;
  #targets: Targets | undefined;
  /** The layers that hold a picture in this frame. The others count as clear, and cost nothing. */
  readonly #painted = new Set<number>();

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.#batch = new Batch(gl);
    this.#painter = new Painter(this.#batch, createFontAtlas(gl));
  }

  draw(frame: Frame): void {
    const { screen } = frame;
    const targets = this.#targetsFor(screen);
    const { r, g, b } = toRgba(screen.background);
    this.#painted.clear();
    this.#drawOn(null, screen);
    this.gl.clearBufferfv(this.gl.COLOR, 0, [r / 255, g / 255, b / 255, 1]);

    for (const pass of frame.passes) {
      if (pass.type === 'render') this.#render(frame, pass, targets);
      else if (pass.type === 'clear') this.#painted.delete(pass.layer);
      else if (this.#painted.has(pass.layer)) {
        this.#drawOn(null, screen);
        this.#paste(targets.layer(pass.layer).texture, pass.x, pass.y, screen);
      }
    }
    this.#batch.flush();
  }

  #render({ screen, layers }: Frame, pass: Pass & { type: 'render' }, targets: Targets): void {
    const { gl } = this;
    if (pass.clear) this.#painted.delete(pass.layer);
    if (pass.from === pass.to) return;

    // Making a framebuffer binds it, so whatever is waiting must be drawn first.
    this.#batch.flush();
    const target = targets.layer(pass.layer);
    const keepsPicture = this.#painted.has(pass.layer);
    const smooth = screen.filter === 'smooth';
    this.#drawOn(smooth ? targets.multisampled() : target.framebuffer, screen);
    if (smooth || !keepsPicture) gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]);
    if (smooth && keepsPicture) this.#paste(target.texture, 0, 0, screen);
    this.#painter.play(layers[pass.layer], pass.from, pass.to, pass.view);
    this.#batch.flush();
    if (smooth) {
      const { width, height } = screen;
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, target.framebuffer);
      gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    }
    this.#painted.add(pass.layer);
  }

  #drawOn(framebuffer: WebGLFramebuffer | null, { width, height, filter }: Screen): void {
    this.#batch.setTarget(framebuffer, width, height, filter === 'smooth');
  }

  #paste(texture: WebGLTexture, x: number, y: number, { width, height, filter }: Screen): void {
    const batch = this.#batch;
    const left = filter === 'rough' ? Math.round(x) : x;
    const top = filter === 'rough' ? Math.round(y) : y;
    batch.setTexture(texture);
    batch.setStyle(Paint.Texture, colors.white, false);
    batch.vertex(left, top, 0, 0);
    batch.vertex(left + width, top, 1, 0);
    batch.vertex(left + width, top + height, 1, 1);
    batch.vertex(left, top + height, 0, 1);
  }

  #targetsFor(screen: Screen): Targets {
    if (this.#targets?.fits(screen)) return this.#targets;
    this.#targets?.dispose();
    this.gl.canvas.width = screen.width;
    this.gl.canvas.height = screen.height;
    return (this.#targets = new Targets(this.gl, screen));
  }
}
