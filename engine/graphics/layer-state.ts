import { Op } from './commands';
import { DrawList } from './draw-list';
import type { LayerFrame, LayerShape, Matrix, Screen } from './frame';
import { newId, type Filter, type LayerResource } from './resources';

/** How a layer is made. It cannot be changed afterwards. */
export interface LayerOptions {
  /**
   * Keeps its picture from frame to frame, until it is cleared: for trails, stains and painting.
   * @defaultValue false
   */
  persistent?: boolean;
  /**
   * Leaves it off the screen when there is no exported `draw()`, for use as a picture.
   * @defaultValue false
   */
  hidden?: boolean;
  /** In pixels, up to 2048. @defaultValue the screen's */
  width?: number;
  /** In pixels, up to 2048. @defaultValue the screen's */
  height?: number;
  /** Whether its shapes are anti-aliased, and its pixels blended when scaled. @defaultValue the screen's */
  filter?: Filter;
}

export type Commands = Pick<LayerFrame, 'values' | 'strings' | 'calls' | 'resources'>;

/** What the engine knows of a layer, and scripts do not. */
export class LayerState {
  readonly list = new DrawList();
  readonly resource: LayerResource;
  /** Where the commands that `render()` has not yet taken begin. */
  renderedTo = 0;
  depth = 0;
  additive = false;
  /** An attached camera. Its transform is asked for at rendering, so it is never a tick behind. */
  view: { camera: object; scrollsInFull: boolean; matrix(): Matrix } | undefined;
  /** Whether any pass of this frame has made or changed its picture. */
  touched = false;
  /** A persistent layer was cleared outside `draw()`. */
  clearDue = false;
  /** Its commands are only waiting, so frames need not carry them. */
  withholds = false;
  /** The memory of a frame that is done with, for the next copy of the list. */
  spare: ArrayBuffer | undefined;

  constructor(
    name: string,
    readonly index: number,
    readonly options: Readonly<LayerOptions>,
    readonly compositor: { readonly composing: boolean },
  ) {
    this.resource = { kind: 'layer', id: newId(), name, index };
  }

  get unrendered(): boolean {
    return this.renderedTo < this.list.length;
  }

  shapeOn(screen: Screen): LayerShape {
    const { width = screen.width, height = screen.height, filter = screen.filter } = this.options;
    return { width, height, filter, persistent: this.options.persistent ?? false };
  }

  beginTick(): void {
    this.depth = 0;
    this.touched = false;
    // Half of all ticks are not drawn, and what they put on a persistent layer must still count.
    if (this.options.persistent && this.unrendered) return this.list.add(Op.endTick, 0);
    this.list.clear();
    this.renderedTo = 0;
    if (this.additive) this.list.add(Op.blend, 1, 1);
  }

  snapshot(screen: Screen): LayerFrame {
    return {
      ...this.shapeOn(screen),
      name: this.resource.name,
      ...this.commands(this.withholds ? this.list.length : 0),
    };
  }

  /** A copy of the list, from a place on. */
  commands(from: number): Commands {
    const { values, length, calls, resources } = this.list;
    return {
      values: this.#copy(values.subarray(from, length)),
      strings: from < length ? this.list.copyStrings() : [],
      calls: [...calls],
      resources: [...resources],
    };
  }

  #copy(values: Float64Array<ArrayBuffer>): Float64Array<ArrayBuffer> {
    const { spare } = this;
    this.spare = undefined;
    if (!spare || spare.byteLength < values.byteLength) return values.slice();
    const copy = new Float64Array(spare, 0, values.length);
    copy.set(values);
    return copy;
  }
}
