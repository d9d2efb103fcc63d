import type { Frame, Matrix, Pass, ShaderCall } from './frame';
import type { LayerState } from './layer-state';

/** Collects the passes that turn a game's layers into one picture. */
export class Compositor {
  readonly layers: LayerState[] = [];
  passes: Pass[] = [];
  /** True inside `draw()`. */
  composing = false;
  /** What the frame before this one left on layers that have only now turned out to be persistent. */
  lateMark: Frame | undefined;
  /** The view of a camera that works by `push`, and so is attached to no layer. */
  pushedView: Matrix | undefined;

  beginTick(): void {
    this.passes = [];
    for (const layer of this.layers) layer.beginTick();
  }

  /** Runs the script's `draw()`, or without one shows the layers in order of creation. */
  compose(draw: (() => void) | undefined): void {
    this.composing = true;
    for (const layer of this.layers) {
      if (layer.clearDue) this.#change(layer, { type: 'clear', layer: layer.index });
      layer.clearDue = false;
    }
    const rendered = new Set<LayerState>();
    draw?.();
    for (const layer of this.layers) {
      // What a persistent layer is given counts even in a frame that does not show it.
      if (!draw || (layer.options.persistent && layer.unrendered))
        this.#renderAfterSources(layer, rendered);
      if (!draw && !layer.options.hidden) this.draw(layer, 0, 0);
    }
    this.composing = false;
  }

  render(layer: LayerState, clear = !layer.options.persistent): void {
    this.#checkComposing('render');
    for (const source of this.#sourcesOf(layer)) this.#checkRendered('render', source);
    this.#render(layer, clear);
  }

  clear(layer: LayerState): void {
    if (layer.options.persistent) {
      // What was queued before the clearing must not turn up after it.
      layer.renderedTo = layer.list.length;
      if (!this.composing) return void (layer.clearDue = true);
    }
    this.#checkComposing('clear');
    this.#change(layer, { type: 'clear', layer: layer.index });
  }

  draw(layer: LayerState, x: number, y: number): void {
    this.#checkComposing('draw');
    this.#catchUp(layer);
    this.passes.push({ type: 'draw', layer: layer.index, x, y });
  }

  drawFrom(layer: LayerState, source: LayerState, call: ShaderCall | undefined): void {
    this.#checkComposing('drawFrom');
    if (source === layer) {
      throw new Error('drawFrom: a layer cannot be drawn onto itself. Use applyShader');
    }
    this.#catchUp(layer);
    this.#checkReadable('drawFrom', layer, source, call);
    const { index, additive } = layer;
    this.#change(layer, { type: 'drawFrom', layer: index, source: source.index, additive, call });
  }

  applyShader(layer: LayerState, call: ShaderCall): void {
    this.#checkComposing('applyShader');
    this.#checkReadable('applyShader', layer, layer, call);
    this.#change(layer, { type: 'applyShader', layer: layer.index, call });
  }

  #render(layer: LayerState, clear: boolean): void {
    const { index, renderedTo: from, list } = layer;
    const view = layer.view?.matrix();
    this.#change(layer, { type: 'render', layer: index, from, to: list.length, clear, view });
    layer.renderedTo = list.length;
  }

  /** A layer that is used as a picture comes first, whichever was made first. */
  #renderAfterSources(layer: LayerState, rendered: Set<LayerState>): void {
    if (rendered.has(layer)) return;
    rendered.add(layer);
    for (const source of this.#sourcesOf(layer)) {
      if (!source.touched || source.options.persistent) this.#renderAfterSources(source, rendered);
    }
    this.#render(layer, !layer.options.persistent);
  }

  /** What is queued on a persistent layer is as good as drawn, so it needs no `render()`. */
  #catchUp(layer: LayerState): void {
    if (layer.options.persistent && layer.unrendered) this.#renderAfterSources(layer, new Set());
  }

  #sourcesOf(layer: LayerState): LayerState[] {
    const sources: LayerState[] = [];
    for (const resource of layer.list.resources) {
      if (resource.kind === 'layer' && resource !== layer.resource)
        sources.push(this.layers[resource.index]);
    }
    return sources;
  }

  #change(layer: LayerState, pass: Pass): void {
    layer.touched = true;
    this.passes.push(pass);
  }

  #checkComposing(call: string): void {
    if (!this.composing) {
      throw new Error(`${call}: this can only be called from the script's exported draw()`);
    }
  }

  #checkReadable(call: string, layer: LayerState, source: LayerState, shader?: ShaderCall): void {
    this.#checkRendered(call, source);
    for (const index of Object.values(shader?.textures ?? {})) {
      const texture = index === undefined ? undefined : layer.list.resources[index];
      if (texture?.kind === 'layer') this.#checkRendered(call, this.layers[texture.index]);
    }
  }

  #checkRendered(call: string, source: LayerState): void {
    this.#catchUp(source);
    if (source.touched || source.options.persistent || !source.list.drawsAnything()) return;
    const { name } = source.resource;
    throw new Error(`${call}: layer '${name}' has no picture yet. Call its render() first`);
  }
}
