import { checkChoice, checkOptions, checkString, checkWhole } from '../core/check';
import { internal } from '../core/internal';
import { checkColor, colors } from './color';
import { Compositor } from './compositor';
import { changesLayer, lastingPart, type Frame, type Screen } from './frame';
import { Layer } from './layer';
import { LayerState, type LayerOptions } from './layer-state';
import { FILTERS, MAX_TEXTURE_SIZE, type Resource } from './resources';

/** Each layer is a texture, usually the size of the screen. */
const MAX_LAYERS = 64;
/** A run with no renderer never collects its fresh resources. */
const MAX_FRESH = 256;

/** A game's screen and layers. */
export class Graphics {
  screen: Screen = { width: 480, height: 270, filter: 'rough', background: colors.bg };
  /** It can be replaced until there is a layer. */
  compositor = new Compositor();
  readonly #layers = new Map<string, Layer>();
  readonly #fresh: Resource[] = [];

  configure(settings: Partial<Screen>): void {
    checkOptions('configure', settings, ['width', 'height', 'filter', 'background']);
    const screen = { ...this.screen, ...settings };
    checkShape('configure', screen);
    checkColor('configure', screen.background, 'background');
    this.screen = screen;
  }

  layer(name: string, options: LayerOptions | undefined): Layer {
    checkString('layer', 'name', name);
    if (options !== undefined) {
      checkOptions('layer', options, ['persistent', 'hidden', 'width', 'height', 'filter']);
    }
    const layer = this.#layers.get(name) ?? this.#createLayer(name, { ...options });
    for (const key in options) {
      const [wanted, made] = [options, layer[internal].options].map((of) => of[key as 'width']);
      if ((wanted || undefined) === (made || undefined)) continue;
      throw new Error(
        `layer: '${name}' was already made with another ${key}. Give options at its first use`,
      );
    }
    return layer;
  }

  /** Has the renderer try a resource now, so that a fault in it does not wait for its first use. */
  announce(resource: Resource): void {
    if (this.#fresh.length < MAX_FRESH) this.#fresh.push(resource);
  }

  frame(): Frame {
    return this.snapshot(this.#fresh.splice(0));
  }

  /** Takes back a frame that will not be shown again, since new memory is slow to fill. */
  recycle({ layers }: Frame): void {
    // A renderer keeps what leaves a mark on a persistent layer.
    if (layers.some(({ persistent }) => persistent)) return;
    layers.forEach(({ values }, index) => (this.compositor.layers[index].spare = values.buffer));
  }

  /** What this frame leaves on persistent layers, if anything. */
  lastingFrame(): Frame | undefined {
    const { layers, passes } = this.compositor;
    const marks = passes.some(
      (pass) => layers[pass.layer].options.persistent && changesLayer(pass),
    );
    return marks ? lastingPart(this.snapshot()) : undefined;
  }

  snapshot(fresh: Resource[] = []): Frame {
    const { screen } = this;
    const { layers, passes } = this.compositor;
    return { screen, layers: layers.map((layer) => layer.snapshot(screen)), passes, fresh };
  }

  #createLayer(name: string, options: LayerOptions): Layer {
    if (this.#layers.size >= MAX_LAYERS) {
      throw new RangeError(`layer: a game can have at most ${MAX_LAYERS} layers`);
    }
    const state = new LayerState(name, this.#layers.size, options, this.compositor);
    checkShape('layer', state.shapeOn(this.screen));
    const layer = new Layer(state, this);
    this.compositor.layers.push(state);
    this.#layers.set(name, layer);
    return layer;
  }
}

export function checkShape(
  call: string,
  { width, height, filter }: Omit<Screen, 'background'>,
): void {
  checkWhole(call, 'width', width, 1, MAX_TEXTURE_SIZE);
  checkWhole(call, 'height', height, 1, MAX_TEXTURE_SIZE);
  checkChoice(call, 'filter', filter, FILTERS);
}
