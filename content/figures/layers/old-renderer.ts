import { outlineShader, shadowShader } from './look';
import { Pane } from './pane';

export type LayerName = 'shadow' | 'outline' | 'game';

/**
 * Renders layers in the order of their creation, as Anchor once did. Its layers are persistent,
 * since the fault needs them to keep their pictures from one frame to the next.
 */
export class OldRenderer extends Pane {
  /** The frame whose picture each layer holds. */
  readonly holds: Record<LayerName, number> = { shadow: 0, outline: 0, game: 0 };

  constructor(
    readonly order: LayerName[],
    size: { width: number; height: number },
    private readonly scene: (game: Layer, frame: number) => void,
  ) {
    super(order.join(), { ...size, persistent: true });
  }

  renderFrame(frame: number): void {
    for (const name of this.order) this.renderLayer(name, frame);
    this.composite();
  }

  renderLayer(name: LayerName, frame: number): void {
    const layer = this[name];
    layer.clear();
    if (name === 'game') {
      this.scene(layer, frame);
      layer.render();
      this.holds.game = frame;
    } else {
      // This copies whatever the game layer holds now, be it fresh or stale.
      layer.drawFrom(this.game, name === 'shadow' ? shadowShader : outlineShader);
      this.holds[name] = this.holds.game;
    }
  }
}
