/** Pixels between one point of the trail and the next. */
const STEP = 2;

/** Where the head has been. */
export class Trail {
  /** Newest first. */
  private points: Vec2[];
  private head: Vec2;
  /** How far the head has travelled since its newest point. */
  private lead = 0;

  constructor(
    start: Vec2,
    private maxLength: number,
  ) {
    this.head = { x: start.x, y: start.y };
    this.points = [this.head];
  }

  /** Travel adds up from one call to the next, so even the smallest steps come to a new point. */
  extendTo({ x, y }: Vec2): void {
    const travelled = distance(this.head.x, this.head.y, x, y);
    this.lead += travelled;
    while (this.lead >= STEP) {
      this.lead -= STEP;
      this.points.unshift(between({ x, y }, this.head, this.lead / travelled));
    }
    this.head = { x, y };
    this.points.splice(Math.ceil(this.maxLength / STEP) + 1);
  }

  /** The place this many pixels back, counted from the head itself and not from its newest point. */
  pointAt(back: number): Vec2 {
    const { head, lead, points } = this;
    if (back <= 0) return head;
    if (back < lead) return between(head, points[0], back / lead);
    const steps = Math.min((back - lead) / STEP, points.length - 1);
    return between(points[Math.floor(steps)], points[Math.ceil(steps)], steps % 1);
  }

  /** That place, and the way that the trail runs through it. */
  poseAt(back: number): Vec2 & { heading: number } {
    const ahead = this.pointAt(back - 3);
    const behind = this.pointAt(back + 3);
    return { ...this.pointAt(back), heading: angleToPoint(behind.x, behind.y, ahead.x, ahead.y) };
  }
}

function between(from: Vec2, to: Vec2, share: number): Vec2 {
  return { x: lerp(share, from.x, to.x), y: lerp(share, from.y, to.y) };
}
