/** Pixels between one point of the trail and the next. */
const STEP = 2;

/** Where the head has been. */
export class Trail {
  /** Newest first, each exactly STEP from the last. */
  private points: Vec2[];
  private head: Vec2;

  constructor(
    start: Vec2,
    private maxLength: number,
  ) {
    this.head = { x: start.x, y: start.y };
    this.points = [this.head];
  }

  /** A point never moves once it is laid, so even the smallest steps add up to the next one. */
  extendTo({ x, y }: Vec2): void {
    this.head = { x, y };
    while (this.lead() >= STEP) {
      this.points.unshift(between(this.points[0], this.head, STEP / this.lead()));
    }
    this.points.splice(Math.ceil(this.maxLength / STEP) + 1);
  }

  /** The place this many pixels back, counted from the head itself and not from its newest point. */
  pointAt(back: number): Vec2 {
    const { head, points } = this;
    if (back < this.lead()) return between(head, points[0], back / this.lead());
    const steps = Math.min((back - this.lead()) / STEP, points.length - 1);
    return between(points[Math.floor(steps)], points[Math.ceil(steps)], steps % 1);
  }

  /** How far the head has gone since its newest point. */
  private lead(): number {
    return distance(this.head.x, this.head.y, this.points[0].x, this.points[0].y);
  }
}

function between(from: Vec2, to: Vec2, share: number): Vec2 {
  return { x: lerp(share, from.x, to.x), y: lerp(share, from.y, to.y) };
}
