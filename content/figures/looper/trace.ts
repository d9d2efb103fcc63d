import { scene } from './scene';

/** Pixels between the points that a trace keeps. */
const STEP = 3;
const SHADES = 6;

/** A fading line that shows where something has been. */
export class Trace extends GameObject<{ of: Vec2; length: number }> {
  /** Newest first. */
  private points: Vec2[] = [];

  update(): void {
    const { x, y } = this.props.of;
    const newest = this.points.at(0);
    if (newest && distance(x, y, newest.x, newest.y) < STEP) return;
    this.points.unshift({ x, y });
    this.points.splice(this.props.length / STEP);
  }

  /** How far a place is from the nearest part of the line. */
  distanceTo(place: Vec2): number {
    let nearest = Infinity;
    let from = this.props.of;
    for (const to of this.points) {
      const segment = { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
      nearest = Math.min(nearest, geometry.distance(segment, place));
      from = to;
    }
    return nearest;
  }

  /** Whether the line comes within `reach` of a place. Far cheaper than {@link distanceTo}. */
  passes({ x, y }: Vec2, reach: number): boolean {
    return this.points.some((point) => (point.x - x) ** 2 + (point.y - y) ** 2 <= reach ** 2);
  }

  paint(shade: Color, width = 1.5): void {
    const points = [this.props.of, ...this.points];
    const each = Math.ceil(this.props.length / STEP / SHADES);
    for (let age = SHADES - 1; age >= 0; age--) {
      const part = points.slice(age * each, (age + 1) * each + 1);
      if (part.length > 1) scene.polyline(part, width, withAlpha(shade, 255 - age * 40));
    }
  }
}
