import type { Color } from './color';

/** The game's screen, as `an.configure` sets it. */
export interface Screen {
  /** In game pixels, up to 2048. @defaultValue 480 */
  width: number;
  /** In game pixels, up to 2048. @defaultValue 270 */
  height: number;
  /** `'rough'` gives hard pixel edges, and `'smooth'` anti-aliases. @defaultValue `'rough'` */
  filter: 'rough' | 'smooth';
  /** What shows where no layer has drawn. @defaultValue `colors.bg` */
  background: Color;
}

/** Takes (x, y) to (a·x + c·y + tx, b·x + d·y + ty). */
export type Matrix = readonly [a: number, b: number, c: number, d: number, tx: number, ty: number];

/** One step of putting a picture together. `layer` is an index into the frame's layers. */
export type Pass =
  | { type: 'render'; layer: number; from: number; to: number; clear: boolean; view?: Matrix }
  | { type: 'clear'; layer: number }
  | { type: 'draw'; layer: number; x: number; y: number };

export interface LayerCommands {
  values: Float64Array<ArrayBuffer>;
  strings: string[];
}

/** All that a renderer needs to draw one picture. Plain data, so it can cross threads. */
export interface Frame {
  screen: Screen;
  layers: LayerCommands[];
  passes: Pass[];
}

/** The buffers to transfer when posting a frame. */
export function frameBuffers(frame: Frame): ArrayBuffer[] {
  return frame.layers.map((layer) => layer.values.buffer);
}
