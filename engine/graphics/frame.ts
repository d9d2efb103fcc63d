import type { Color } from './color';
import type { Filter, Resource } from './resources';

/** The game's screen, as {@link Engine.configure} sets it. */
export interface Screen {
  /** In game pixels, up to 2048. @defaultValue 480 */
  width: number;
  /** In game pixels, up to 2048. @defaultValue 270 */
  height: number;
  /** `'rough'` gives hard pixel edges, and `'smooth'` anti-aliases. @defaultValue `'rough'` */
  filter: Filter;
  /** What shows where no layer has drawn. @defaultValue `colors.bg` */
  background: Color;
}

/** Takes (x, y) to (a·x + c·y + tx, b·x + d·y + ty). */
export type Matrix = readonly [a: number, b: number, c: number, d: number, tx: number, ty: number];

/** A shader with the values that its uniforms had. Resources are indices into the layer's own. */
export interface ShaderCall {
  shader: number;
  values: Readonly<Record<string, readonly number[]>>;
  textures: Readonly<Record<string, number | undefined>>;
}

/** One step of putting a picture together. `layer` is an index into the frame's layers. */
export type Pass = { layer: number } & (
  | { type: 'render'; from: number; to: number; clear: boolean; view?: Matrix }
  | { type: 'clear' }
  | { type: 'draw'; x: number; y: number }
  | { type: 'drawFrom'; source: number; additive: boolean; call?: ShaderCall }
  | { type: 'applyShader'; call: ShaderCall }
);

export interface LayerShape {
  width: number;
  height: number;
  filter: Filter;
  persistent: boolean;
}

export interface LayerFrame<R = Resource> extends LayerShape {
  name: string;
  values: Float64Array<ArrayBuffer>;
  strings: string[];
  calls: ShaderCall[];
  resources: R[];
}

/** All that a renderer needs to draw one picture. Plain data, so it can cross threads. */
export interface Frame<R = Resource> {
  screen: Screen;
  layers: LayerFrame<R>[];
  passes: Pass[];
  /** New files and shaders, so that a bad one is reported at once and not at its first use. */
  fresh: R[];
}

/** Roughly what keeping a frame takes, apart from its resources. */
export function frameBytes({ layers }: Frame<unknown>): number {
  return layers.reduce((sum, { values }) => sum + values.byteLength, 0);
}

export function changesLayer(pass: Pass): boolean {
  return pass.type === 'render' ? pass.clear || pass.from !== pass.to : pass.type !== 'draw';
}

/** The part of a frame that leaves a mark on persistent layers, if any does. It shows nothing. */
export function lastingPart(frame: Frame): Frame | undefined {
  const needed = new Set(frame.layers.flatMap(({ persistent }, i) => (persistent ? [i] : [])));
  const passes: Pass[] = [];
  for (const pass of needed.size > 0 ? frame.passes.toReversed() : []) {
    if (!changesLayer(pass) || !needed.has(pass.layer)) continue;
    passes.unshift(pass);
    if (pass.type === 'drawFrom') needed.add(pass.source);
    for (const resource of frame.layers[pass.layer].resources) {
      if (resource.kind === 'layer') needed.add(resource.index);
    }
  }
  if (passes.length === 0) return undefined;
  const nothing = { values: new Float64Array(), strings: [], calls: [], resources: [] };
  const layers = frame.layers.map((layer, i) => (needed.has(i) ? layer : { ...layer, ...nothing }));
  return { screen: frame.screen, layers, passes, fresh: [] };
}
