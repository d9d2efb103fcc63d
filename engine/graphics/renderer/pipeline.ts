import type { Frame, LayerFrame, LayerShape, Pass } from '../frame';
import type { Resource } from '../resources';
import { Batch } from './batch';
import { Painter } from './painter';
import { Pen } from './pen';
import type { Shading } from './plotter';
import { Paint } from './style';
import { Supplies } from './supplies';
import type { Target } from './surface';

// Importing the colour functions would bring the portable maths into the renderer's download.
const WHITE = 0xffffffff;
const CLEAR = [0, 0, 0, 0];

/** A persistent layer's pixels, off the GPU. */
export interface SavedLayer {
  index: number;
  shape: LayerShape;
  bytes: Uint8Array;
}

/** Runs a frame's passes. It holds everything that lives on the GPU, and so is lost with the context. */
export class Pipeline {
  /** Those of the last frame that was shown. */
  drawCalls = 0;
  readonly #batch: Batch;
  readonly #pen: Pen;
  readonly #supplies: Supplies;
  readonly #painter: Painter;
  #layers: readonly LayerFrame[] = [];

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.#supplies = new Supplies(gl);
    this.#batch = new Batch(gl, this.#supplies);
    this.#pen = new Pen(this.#batch);
    this.#painter = new Painter(gl, this.#pen, this.#supplies);
  }

  /** What the layers and images take on the GPU. */
  get textureBytes(): number {
    return this.#supplies.bytes;
  }

  /** Compiles new shaders, and throws if one is wrong. */
  compile(resources: readonly Resource[]): void {
    for (const resource of resources)
      if (resource.kind === 'shader') this.#supplies.programs.of(resource);
  }

  /** Draws a frame on the canvas. */
  show(frame: Frame, overlay?: LayerFrame): void {
    const { canvas } = this.gl;
    const { width, height, background } = frame.screen;
    const [r, g, b] = [24, 16, 8].map((shift) => ((background >>> shift) & 255) / 255);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const target = { ...frame.screen, framebuffer: null };
    this.#batch.setTarget(target, [r, g, b, 1]);
    const { drawCalls } = this.#batch;
    this.run(frame);
    this.drawCalls = this.#batch.drawCalls - drawCalls;
    if (!overlay) return;
    this.#batch.setTarget(target);
    this.#painter.play(overlay, { from: 0, to: overlay.values.length });
  }

  /** Runs a frame's passes over the canvas as it is. */
  run({ screen, layers, passes }: Frame): void {
    const { targets } = this.#supplies;
    this.#layers = layers;
    targets.beginFrame(layers);
    for (const pass of passes) {
      if (pass.type === 'render') this.#render(pass);
      else if (pass.type === 'clear') targets.painted.delete(pass.layer);
      else if (pass.type === 'draw') this.#draw(pass, { ...screen, framebuffer: null });
      else this.#derive(pass);
    }
    this.#supplies.endFrame();
  }

  /** Forgets all that belongs to one run. */
  reset(): void {
    this.#batch.discard();
    this.#supplies.reset();
  }

  /** Frees the layers at once. The few small things that are left go when they are collected. */
  dispose(): void {
    this.#supplies.targets.beginFrame([]);
  }

  save(): SavedLayer[] {
    return this.#layers.flatMap(({ width, height, filter, persistent }, index) => {
      const bytes = persistent ? this.#supplies.targets.pictureOf(index)?.read() : undefined;
      return bytes ? [{ index, shape: { width, height, filter, persistent }, bytes }] : [];
    });
  }

  restore(saved: readonly SavedLayer[]): void {
    const { targets } = this.#supplies;
    targets.painted.clear();
    for (const { index, shape, bytes } of saved) {
      targets.refit(index, shape);
      targets.layer(index, shape).write(bytes);
      targets.painted.add(index);
    }
  }

  #render(pass: Pass & { type: 'render' }): void {
    const { targets } = this.#supplies;
    const layer = this.#layers[pass.layer];
    if (pass.clear) targets.painted.delete(pass.layer);
    if (pass.from === pass.to) return;

    const own = targets.layer(pass.layer, layer);
    const kept = targets.pictureOf(pass.layer);
    const surface = layer.filter === 'smooth' ? targets.multisampled(layer) : own;
    this.#batch.setTarget(surface, surface === kept ? undefined : CLEAR);
    if (kept && surface !== kept) this.#paste(kept.texture!, undefined, false, 0, 0, kept);
    this.#painter.play(layer, pass, surface);
    if (surface !== own) surface.resolveInto(own);
    targets.painted.add(pass.layer);
  }

  #draw({ layer, x, y }: Pass & { type: 'draw' }, canvas: Target): void {
    const picture = this.#supplies.targets.pictureOf(layer);
    if (!picture) return;
    const place = (value: number): number =>
      canvas.filter === 'rough' ? Math.round(value) : value;
    this.#batch.setTarget(canvas);
    this.#paste(picture.texture!, undefined, false, place(x), place(y), picture);
  }

  #derive(pass: Pass & { type: 'drawFrom' | 'applyShader' }): void {
    const supplies = this.#supplies;
    const { targets } = supplies;
    const layer = this.#layers[pass.layer];
    const inPlace = pass.type === 'applyShader';
    const source = supplies.layerTexture(inPlace ? pass.layer : pass.source);
    if (source === supplies.blank && !pass.call) return;

    const shading = pass.call && supplies.shading(pass.call, layer);
    if (inPlace) targets.swap(pass.layer, layer);
    const surface = targets.layer(pass.layer, layer);
    this.#batch.setTarget(surface, targets.painted.has(pass.layer) ? undefined : CLEAR);
    this.#paste(source, shading, !inPlace && pass.additive, 0, 0, surface);
    targets.painted.add(pass.layer);
  }

  #paste(
    texture: WebGLTexture,
    shading: Shading | undefined,
    additive: boolean,
    x: number,
    y: number,
    { width, height }: Target,
  ): void {
    const batch = this.#batch;
    batch.setShading(shading);
    batch.setTexture(texture);
    batch.setAdditive(additive);
    const pen = this.#pen;
    pen.transform.reset();
    pen.color = WHITE;
    pen.setBox(x, y, x + width, y + height);
    pen.box(Paint.Picture);
    batch.flush();
  }
}
