import type { Hasher } from '../core/hash';
import { internal } from '../core/internal';
import { colors } from './color';
import type { Frame, Pass, Screen } from './frame';
import { Layer } from './layer';

/** Each layer is a texture the size of the screen. */
const MAX_LAYERS = 64;

/** A game's layers, and the passes that make a picture of them. */
export class Graphics {
  screen: Screen = { width: 480, height: 270, filter: 'rough', background: colors.bg };
  readonly #layers = new Map<string, Layer>();
  #passes: Pass[] = [];
  #composing = false;

  layer(name: string): Layer {
    let layer = this.#layers.get(name);
    if (!layer) {
      if (this.#layers.size >= MAX_LAYERS) {
        throw new RangeError(`layer: a game can have at most ${MAX_LAYERS} layers`);
      }
      layer = new Layer(name, this.#layers.size, (pass) => this.#addPass(pass));
      this.#layers.set(name, layer);
    }
    return layer;
  }

  beginTick(): void {
    this.#passes = [];
    for (const layer of this.#layers.values()) layer[internal].reset();
  }

  /** Runs the script's `draw()`, or without one shows every layer in order of creation. */
  compose(draw: (() => void) | undefined): void {
    this.#composing = true;
    if (draw) draw();
    else this.#showAll();
    this.#composing = false;
  }

  frame(): Frame {
    const layers = [...this.#layers.values()].map((layer) => {
      const { values, length, strings } = layer[internal].list;
      return { values: values.slice(0, length), strings: [...strings] };
    });
    return { screen: this.screen, layers, passes: this.#passes };
  }

  hashInto(hasher: Hasher): void {
    const layers = [...this.#layers.values()];
    for (const layer of layers) {
      hasher.string(layer.name);
      layer[internal].list.hashInto(hasher);
    }
    for (const pass of this.#passes) {
      hasher.string(pass.type);
      hasher.string(layers[pass.layer].name);
      if (pass.type === 'render')
        [Number(pass.clear), ...(pass.view ?? [])].forEach((value) => hasher.number(value));
      if (pass.type === 'draw') [pass.x, pass.y].forEach((value) => hasher.number(value));
    }
  }

  #showAll(): void {
    for (const layer of this.#layers.values()) {
      layer.render();
      layer.draw();
    }
  }

  #addPass(pass: Pass): void {
    if (!this.#composing) {
      throw new Error(`${pass.type}: this can only be called from the script's exported draw()`);
    }
    this.#passes.push(pass);
  }
}
