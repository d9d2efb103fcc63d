import type { Pose } from './scene';

/** The place so many pixels along a line of points, facing its start. A short line has none. */
export function walkBack(points: readonly Vec2[], pixels: number): Pose | undefined {
  let left = pixels;
  for (let index = 1; index < points.length; index++) {
    const [near, far] = [points[index - 1], points[index]];
    const stretch = distance(near.x, near.y, far.x, far.y);
    if (left < stretch) {
      const heading = angleToPoint(far.x, far.y, near.x, near.y);
      const share = left / stretch;
      return { x: lerp(share, near.x, far.x), y: lerp(share, near.y, far.y), heading };
    }
    left -= stretch;
  }
  return undefined;
}
