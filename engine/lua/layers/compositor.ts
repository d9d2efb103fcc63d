import { Compositor } from '../../graphics/compositor';
import { lastingPart, type Frame, type Pass, type ShaderCall } from '../../graphics/frame';
import type { Graphics } from '../../graphics/graphics';
import type { LayerState } from '../../graphics/layer-state';
import { shaderCall } from '../../graphics/shader/shader';
import type { LuaShader } from './lua-shader';
import { Queue } from './queue';

/** Numbers in a queue: some 20,000 shapes. */
const MAX_BACKLOG = 100_000;

/** What a script has been doing with one layer. */
class Usage {
  readonly queue: Queue;
  holdsPicture = false;
  everRendered = false;
  /** Of this frame: whether it began with a picture, and whether that was wiped before any use. */
  inherited = false;
  wiped: boolean | undefined;
  rendered = false;
  /** Whether another layer has been made from it, and whether it has changed since. */
  read = false;
  changedSinceRead = false;
  /** How much was waiting as this frame began. */
  backlog = 0;
  wasKept = false;

  constructor(layer: LayerState) {
    this.queue = new Queue(layer);
  }
}

/**
 * The original's rules for layers: commands wait until they are rendered, a picture lasts until it is
 * cleared, and either can happen at any time. A persistent layer makes seeking slow, so a layer is one
 * only in the frames that need its earlier picture.
 */
export class LuaCompositor extends Compositor {
  override composing = true;
  drawShader: LuaShader | undefined;

  readonly #usages: Usage[] = [];
  /** Layers go on the screen as they are at the end of the frame. */
  #shown: Pass[] = [];
  #lastShown: Pass[] = [];
  #showsByHand = false;
  #frozen = false;
  #frameDone = false;
  #previous: Frame | undefined;

  constructor(private readonly graphics: Graphics) {
    super();
  }

  /** Call it with each layer before anything is drawn there. */
  adopt(layer: LayerState): void {
    this.#usages[layer.index] ??= new Usage(layer);
  }

  override beginTick(): void {
    if (!this.#frameDone) return;
    this.#frameDone = false;
    this.#previous = this.graphics.snapshot();
    this.passes = [];
    for (const usage of this.#usages) {
      const { queue, rendered, backlog } = usage;
      // A layer that is drawn on in every frame and never rendered is switched off, and must not fill up.
      const isOff = backlog > MAX_BACKLOG && queue.size > backlog;
      if (rendered || isOff || queue.size === 0) queue.restart(rendered);
      usage.backlog = queue.size;
      usage.inherited = usage.holdsPicture;
      usage.wiped = undefined;
      usage.rendered = usage.read = usage.changedSinceRead = false;
    }
  }

  override compose(draw: (() => void) | undefined): void {
    draw?.();
    for (const layer of this.#showsByHand ? [] : this.layers) {
      if (!this.#usages[layer.index].everRendered && !this.#frozen) this.#render(layer, true);
      this.#shown.push({ type: 'draw', layer: layer.index, x: 0, y: 0 });
    }
    if (!this.#frozen || this.#shown.length > 0) this.#lastShown = this.#shown;
    this.#shown = [];
    for (const pass of this.#lastShown) this.#add(pass);
    for (const layer of this.layers) {
      const { rendered, backlog } = this.#usages[layer.index];
      layer.withholds = !rendered && backlog > 0;
    }
    this.lateMark = this.#settlePersistence();
    this.#frameDone = true;
  }

  /** The picture stays as it is, once any frame that is being drawn is done. */
  freeze(): void {
    this.#frozen = true;
  }

  override render(layer: LayerState, clear = true): void {
    this.#usages[layer.index].everRendered = true;
    this.#render(layer, clear);
  }

  override clear(layer: LayerState): void {
    this.#add({ type: 'clear', layer: layer.index });
  }

  override draw(layer: LayerState, x: number, y: number): void {
    this.#showsByHand = true;
    this.#shown.push({ type: 'draw', layer: layer.index, x, y });
  }

  override drawFrom(layer: LayerState, source: LayerState, call: ShaderCall | undefined): void {
    if (source === layer)
      throw new Error('a layer cannot be drawn onto itself. Use layer_apply_shader');
    this.#usages[layer.index].everRendered = true;
    const { index, additive } = layer;
    this.#add({ type: 'drawFrom', layer: index, source: source.index, additive, call });
  }

  /** It waits its turn in the queue, unless all that is left is a picture made in this frame. */
  override applyShader(layer: LayerState, call: ShaderCall): void {
    const { queue, holdsPicture, wiped } = this.#usages[layer.index];
    if (queue.size > 0 || !holdsPicture || wiped === undefined) return queue.addEffect(call);
    this.#add({ type: 'applyShader', layer: layer.index, call });
  }

  #render(layer: LayerState, clear: boolean): void {
    const usage = this.#usages[layer.index];
    const shader = usage.queue.size > 0 && this.drawShader?.readyFor('shapes');
    usage.rendered = true;
    if (clear) this.clear(layer);
    const passes = usage.queue.take(shader ? shaderCall('render', shader, layer) : undefined);
    for (const pass of passes) this.#add(pass);
  }

  #add(pass: Pass): void {
    const usage = this.#usages[pass.layer];
    this.passes.push(pass);
    usage.wiped ??= pass.type === 'clear';
    if (pass.type === 'draw') return;
    usage.holdsPicture = pass.type !== 'clear';
    usage.changedSinceRead ||= usage.read;
    if (pass.type === 'clear') return;
    if (pass.type === 'drawFrom') this.#noteRead(pass.source);
    for (const resource of this.layers[pass.layer].list.resources) {
      if (resource.kind === 'layer') this.#noteRead(resource.index);
    }
  }

  #noteRead(layer: number): void {
    this.#usages[layer].wiped ??= false;
    this.#usages[layer].read = true;
  }

  /** Marks the layers that need their past. For those that did not before, it gives that past. */
  #settlePersistence(): Frame | undefined {
    const needsItsPast = ({ inherited, wiped }: Usage): boolean => inherited && !wiped;
    // What is made from a lasting picture that then changes could not be made again later.
    const keepsAll = this.#usages.some(
      (usage) => usage.changedSinceRead && (needsItsPast(usage) || usage.wasKept),
    );
    const promoted: number[] = [];
    for (const { index, options } of this.layers) {
      const usage = this.#usages[index];
      const kept = keepsAll || needsItsPast(usage);
      if (kept && !options.persistent) {
        if (needsItsPast(usage)) promoted.push(index);
        else this.passes.unshift({ type: 'clear', layer: index });
      }
      // One frame longer, so that a history of marks has the clearing that ends it.
      Object.assign(options, { persistent: kept || usage.wasKept });
      usage.wasKept = kept;
    }
    return promoted.length > 0 ? pastOf(this.#previous!, promoted) : undefined;
  }
}

/** What a frame would have left on some layers, had they been persistent. */
function pastOf(frame: Frame, promoted: number[]): Frame | undefined {
  const clearing = promoted.map((layer): Pass => ({ type: 'clear', layer }));
  return lastingPart({
    ...frame,
    layers: frame.layers.map((layer, i) =>
      promoted.includes(i) ? { ...layer, persistent: true } : layer,
    ),
    // The layers that were persistent already have had their passes.
    passes: [...clearing, ...frame.passes.filter(({ layer }) => !frame.layers[layer].persistent)],
  });
}
