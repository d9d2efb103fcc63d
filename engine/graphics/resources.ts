import type { Hasher } from '../core/hash';

/** `'rough'` keeps hard pixel edges, and `'smooth'` blends them. */
export type Filter = 'rough' | 'smooth';

export const FILTERS: readonly Filter[] = ['rough', 'smooth'];

/** The largest texture that every WebGL2 device can hold. */
export const MAX_TEXTURE_SIZE = 2048;

/** One filled SVG path. */
export interface Outline {
  path: string;
  fill: string;
  opacity?: number;
  evenOdd?: boolean;
}

export interface ScriptLine {
  file: string;
  line: number;
}

export type ImageSource =
  | { type: 'file'; name: string; bytes: Uint8Array; askedAt: ScriptLine | undefined }
  | { type: 'pixels'; bytes: Uint8Array }
  /** Outlines in a square whose side is `box`. */
  | { type: 'drawing'; name: string; box: number; outlines: readonly Outline[] };

export interface ImageResource {
  kind: 'image';
  id: number;
  width: number;
  height: number;
  filter: Filter;
  repeat: boolean;
  source: ImageSource;
  /** It took the place of other pixels, and so may not last long itself. */
  replaces?: boolean;
  /** Its texture has the last row first. */
  upsideDown?: boolean;
}

/** One character of one font at one size. Its box and path are in pixels from the pen. */
export interface GlyphResource {
  kind: 'glyph';
  id: number;
  name: string;
  filter: Filter;
  left: number;
  top: number;
  width: number;
  height: number;
  path: string;
}

export interface MeshResource {
  kind: 'mesh';
  id: number;
  points: Float64Array;
  uvs: Float64Array;
  colors: Uint32Array | undefined;
  triangles: Uint32Array;
}

export interface ShaderResource {
  kind: 'shader';
  id: number;
  /** The author's source, line for line, less what the renderer declares itself. */
  body: string;
  /** Code that goes before that. */
  preface?: string;
  /** The name of its `out vec4`. */
  output: string;
  premultiplied: boolean;
  /** Where its first line stands in the project. */
  origin: ScriptLine | undefined;
  /** Its file, if it has one to itself, and the line that asked for that. */
  file?: { name: string; askedAt: ScriptLine | undefined };
}

/** A layer, used as a picture. */
export interface LayerResource {
  kind: 'layer';
  id: number;
  name: string;
  index: number;
}

/** What commands refer to. Plain data that never changes, so that it is sent and uploaded once. */
export type Resource =
  ImageResource | GlyphResource | MeshResource | ShaderResource | LayerResource;

export type PictureResource = ImageResource | LayerResource;

let lastId = 0;

/** Ids only tell resources apart. No script sees one, and none is hashed. */
export function newId(): number {
  return ++lastId;
}

/** Counts only what a script can make without end. */
export function resourceBytes(resource: Resource): number {
  if (resource.kind === 'mesh') return resource.points.byteLength * 3;
  return resource.kind === 'image' && resource.source.type === 'pixels'
    ? resource.source.bytes.length
    : 0;
}

export function hashResource(hasher: Hasher, resource: Resource): void {
  const numbers = (values: Iterable<number> = []): void => {
    for (const value of values) hasher.number(value);
  };
  hasher.string(resource.kind);
  switch (resource.kind) {
    case 'image': {
      const { width, height, filter, repeat, source } = resource;
      numbers([width, height, Number(repeat)]);
      hasher.string(filter);
      return source.type === 'pixels' ? numbers(source.bytes) : hasher.string(source.name);
    }
    case 'mesh':
      return [resource.points, resource.uvs, resource.colors, resource.triangles].forEach(numbers);
    case 'shader':
      return hasher.string(resource.body);
    default:
      return hasher.string(resource.name);
  }
}
