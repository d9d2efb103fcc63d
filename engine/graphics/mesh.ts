import earcut from 'earcut';
import { checkOptions, checkWhole, reject } from '../core/check';
import { internal } from '../core/internal';
import { toFigure, type Bounds } from '../math/geometry/shapes';
import { flatPoints, type Points } from '../math/points';
import { checkColor, type Color } from './color';
import { checkPicture, type Picture } from './picture';
import { newId, type MeshResource } from './resources';

/** What a mesh has beside its points. Those of the holes count as coming after the outline's. */
export interface MeshOptions {
  /** Outlines to cut out of it. */
  holes?: readonly Points[];
  /** Three indices into the points for each triangle. Without them, the points are an outline. */
  triangles?: readonly number[];
  /** A colour for each point, blended across each triangle. @defaultValue white */
  colors?: readonly Color[];
  /** The picture to cover it with. */
  texture?: Picture;
  /**
   * Each point's place in the texture, from (0, 0) at its top left to (1, 1).
   * @defaultValue the texture is stretched over the mesh's bounds
   */
  uvs?: Points;
}

/** Triangles that are worked out once and drawn many times, with {@link Layer.mesh}: a floor, a wall, a flag. */
export class Mesh {
  /** The picture that covers it. It can be changed at any time. */
  texture: Picture | undefined;
  /** @internal */
  readonly [internal]: { resource: MeshResource };

  /** Makes a mesh of a rectangle or a simple polygon, wound either way, or of the `triangles` given. */
  constructor(points: Points | Bounds, options: MeshOptions = {}) {
    checkOptions('Mesh', options, ['holes', 'triangles', 'colors', 'texture', 'uvs']);
    const { holes = [], colors, texture } = options;
    if (!Array.isArray(holes)) reject('Mesh', 'holes', 'a list of outlines', holes);
    if (texture !== undefined) checkPicture('Mesh', 'texture', texture);
    const outline = 'width' in Object(points) ? toFigure('Mesh', 'points', points).corners : points;
    const rings = [outline, ...holes].map((ring) => flatPoints('Mesh', ring as Points, 3));
    const flat = rings.flat();
    const count = flat.length / 2;
    const uvs = options.uvs ? flatPoints('Mesh', options.uvs, 0) : stretched(flat);
    checkCount('uvs', uvs.length / 2, count);
    if (colors) checkCount('colors', colors.length, count);
    colors?.forEach((color, i) => checkColor('Mesh', color, `colour ${i}`));

    this.texture = texture;
    this[internal] = {
      resource: {
        kind: 'mesh',
        id: newId(),
        points: Float64Array.from(flat),
        uvs: Float64Array.from(uvs),
        colors: colors && Uint32Array.from(colors),
        triangles: Uint32Array.from(trianglesOf(rings, flat, options.triangles)),
      },
    };
  }
}

function trianglesOf(
  rings: number[][],
  flat: number[],
  given?: readonly number[],
): readonly number[] {
  if (given === undefined) {
    let start = 0;
    return earcut(
      flat,
      rings.slice(0, -1).map((ring) => (start += ring.length / 2)),
    );
  }
  if (!Array.isArray(given) || given.length % 3 !== 0) {
    reject('Mesh', 'triangles', 'a list with three indices for each triangle', given);
  }
  for (const index of given)
    checkWhole('Mesh', 'each index in triangles', index, 0, flat.length / 2 - 1);
  return given;
}

function checkCount(name: string, given: number, points: number): void {
  if (given !== points) throw new TypeError(`Mesh: it has ${points} points, but ${given} ${name}`);
}

/** Each point's place within the bounds of them all. */
function stretched(flat: number[]): number[] {
  const least = [Infinity, Infinity];
  const most = [-Infinity, -Infinity];
  flat.forEach((value, i) => {
    least[i % 2] = Math.min(least[i % 2], value);
    most[i % 2] = Math.max(most[i % 2], value);
  });
  return flat.map((value, i) => (value - least[i % 2]) / (most[i % 2] - least[i % 2] || 1));
}
