import { checkNumbers, checkOptions, checkPositive, checkWhole, reject } from '../../core/check';
import { an } from '../../core/current';
import type { Points } from '../points';
import { cos, sin } from '../portable';
import { Random } from '../random';
import { rotate, type Vec2 } from '../vector';
import { intersections, raycast, type SegmentHit } from './crossings';
import { DistanceField } from './distance-field';
import { closestPoint, contains, gapBetween, overlaps, signedDistance } from './distances';
import { poissonDisc } from './poisson';
import * as polygons from './polygons';
import { boundsOf, toBounds, toCorners, toEnds, toFigure, toPoint } from './shapes';
import type { Bounds, GeometryShape, Segment } from './shapes';

/** Where {@link Geometry.transform} puts points. They are scaled, then turned, then moved. */
export interface Placement {
  /** Pixels to move right. @defaultValue 0 */
  x?: number;
  /** Pixels to move down. @defaultValue 0 */
  y?: number;
  /** Radians to turn clockwise round (0, 0). @defaultValue 0 */
  rotation?: number;
  /** The factor to grow by, from (0, 0). @defaultValue 1 */
  scale?: number;
}

/** Options of {@link Geometry.poissonDisc}. */
export interface PoissonOptions {
  /** The stream to draw from. @defaultValue `an.random` */
  random?: Random;
}

/**
 * The type of `geometry`: tests and measures of plain shapes, with no physics. Lengths are in
 * pixels, an outline counts as part of its shape, and no argument is ever changed.
 */
export class Geometry {
  /** @internal */
  constructor() {}

  /** Whether a point is inside a shape or on its outline. */
  contains(shape: GeometryShape, point: Vec2): boolean {
    return contains(toFigure('contains', 'shape', shape), toPoint('contains', 'point', point));
  }

  /** Whether two shapes share any point: they cross, they touch, or one holds the other. */
  overlaps(a: GeometryShape, b: GeometryShape): boolean {
    return overlaps(toFigure('overlaps', 'a', a), toFigure('overlaps', 'b', b));
  }

  /**
   * The points at which two outlines meet, in order along `a` unless it is a circle. Edges that run
   * together give the ends of the stretch that they share, and two equal circles give none.
   */
  intersections(a: GeometryShape, b: GeometryShape): Vec2[] {
    return intersections(toFigure('intersections', 'a', a), toFigure('intersections', 'b', b));
  }

  /** Where a segment first meets a shape's outline, from outside or inside. Undefined if it misses. */
  raycast(ray: Segment, shape: GeometryShape): SegmentHit | undefined {
    return raycast(...toEnds('raycast', 'ray', ray), toFigure('raycast', 'shape', shape));
  }

  /** The width of the gap between two shapes, in pixels. It is 0 if they overlap. */
  distance(a: GeometryShape, b: GeometryShape): number {
    return gapBetween(toFigure('distance', 'a', a), toFigure('distance', 'b', b));
  }

  /** Pixels from a point to a shape's outline: positive outside, and negative inside. */
  signedDistance(shape: GeometryShape, point: Vec2): number {
    const call = 'signedDistance';
    return signedDistance(toFigure(call, 'shape', shape), toPoint(call, 'point', point));
  }

  /** The point on a shape's outline that is nearest to `point`, which may be inside or outside. */
  closestPoint(shape: GeometryShape, point: Vec2): Vec2 {
    const call = 'closestPoint';
    return closestPoint(toFigure(call, 'shape', shape), toPoint(call, 'point', point));
  }

  /** A shape's area in square pixels, never negative. A polygon must be simple. */
  area(shape: GeometryShape): number {
    const { corners, radius } = toFigure('area', 'shape', shape);
    return Math.abs(polygons.signedArea(corners)) + Math.PI * radius * radius;
  }

  /** The length of a shape's outline, or of a segment, in pixels. */
  perimeter(shape: GeometryShape): number {
    return polygons.perimeter(toFigure('perimeter', 'shape', shape));
  }

  /** The point on which a shape would balance. For one with no area, the mean of its corners. */
  centroid(shape: GeometryShape): Vec2 {
    return polygons.centroid(toFigure('centroid', 'shape', shape).corners);
  }

  /** The smallest upright rectangle round a shape, grown on every side by `margin`: 0 unless given. */
  bounds(shape: GeometryShape, margin = 0): Bounds {
    checkNumbers('bounds', { margin });
    const { x, y, width, height } = boundsOf(toFigure('bounds', 'shape', shape));
    // A negative margin shrinks it, as far as its centre.
    const [across, down] = [Math.max(margin, -width / 2), Math.max(margin, -height / 2)];
    return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
  }

  /**
   * Whether an outline never crosses or touches itself, and repeats no point. Filling and
   * triangulation need that. It compares every pair of edges, so ask once and not in every tick.
   */
  isSimple(polygon: Points): boolean {
    return polygons.isSimple(toCorners('isSimple', polygon));
  }

  /** Whether a polygon is simple and has no dents. */
  isConvex(polygon: Points): boolean {
    return polygons.isConvex(toCorners('isConvex', polygon));
  }

  /** Whether a simple polygon's points go clockwise on screen. */
  isClockwise(polygon: Points): boolean {
    return polygons.signedArea(toCorners('isClockwise', polygon)) > 0;
  }

  /** The corners of the tightest convex polygon round some points, clockwise. Points in a line give two. */
  convexHull(points: Points): Vec2[] {
    return polygons.convexHull(toCorners('convexHull', points, 0));
  }

  /** A polygon with equal sides round (0, 0), clockwise from its corner at (`radius`, 0). */
  regularPolygon(sides: number, radius: number): Vec2[] {
    checkWhole('regularPolygon', 'sides', sides, 3);
    checkPositive('regularPolygon', 'radius', radius);
    return Array.from({ length: sides }, (_, i) => rotate(radius, 0, (2 * Math.PI * i) / sides));
  }

  /** A copy of some points, placed as a layer's `push` would draw them. A game object is a placement. */
  transform(points: Points, placement: Placement): Vec2[] {
    if (typeof placement !== 'object' || !placement) {
      reject('transform', 'placement', 'an object such as { x, y, rotation }', placement);
    }
    const { x = 0, y = 0, rotation = 0, scale = 1 } = placement;
    checkNumbers('transform', { x, y, rotation, scale });
    const [c, s] = [cos(rotation) * scale, sin(rotation) * scale];
    return toCorners('transform', points, 0).map((point) => ({
      x: x + point.x * c - point.y * s,
      y: y + point.x * s + point.y * c,
    }));
  }

  /**
   * Cuts a simple polygon or a rectangle into triangles, leaving out any `holes`. Each hole is a simple polygon
   * inside the outline and clear of the others. All may be wound either way.
   */
  triangulate(outline: Points | Bounds, holes: readonly Points[] = []): [Vec2, Vec2, Vec2][] {
    if (!Array.isArray(holes) || !holes.every(Array.isArray)) {
      reject('triangulate', 'holes', 'a list of polygons, such as [hole]', holes);
    }
    const { corners } = toFigure('triangulate', 'outline', outline);
    if (corners.length < 3) reject('triangulate', 'outline', 'a polygon or a rectangle', outline);
    return polygons.triangulate(
      corners,
      holes.map((hole, i) => toCorners(`triangulate: hole ${i}`, hole)),
    );
  }

  /**
   * Scatters points evenly over a circle, rectangle or polygon, no two closer than `spacing` pixels.
   * There is about one for each 1.6 × `spacing`² of area.
   */
  poissonDisc(shape: GeometryShape, spacing: number, options: PoissonOptions = {}): Vec2[] {
    const figure = toFigure('poissonDisc', 'shape', shape);
    checkPositive('poissonDisc', 'spacing', spacing);
    checkOptions('poissonDisc', options, ['random']);
    const { random = an.random } = options;
    if (!(random instanceof Random)) reject('poissonDisc', 'random', 'a Random', random);
    // Filling the bounds first reaches the parts of a shape that lie beyond a narrow neck.
    return poissonDisc(boundsOf(figure), spacing, random).filter((at) => contains(figure, at));
  }

  /**
   * Works out {@link signedDistance} over a grid of cells `cellSize` pixels wide, so that it can be
   * read back cheaply or baked into a texture. It visits every cell, so make it once a map.
   */
  distanceField(shape: GeometryShape, area: Bounds, cellSize: number): DistanceField {
    const call = 'distanceField';
    checkPositive(call, 'cellSize', cellSize);
    return new DistanceField(
      toFigure(call, 'shape', shape),
      toBounds(call, 'area', area),
      cellSize,
    );
  }
}

/** Tests, distances, triangulation and scattering for points, segments, circles, rectangles and polygons. */
export const geometry: Geometry = Object.freeze(new Geometry());
