import { Head, type Steering } from '../../games/mini-looper/movement/head';
import { waypoints } from '../../games/mini-looper/movement/waypoints';
import { Push } from './push';
import { drawHead, scene } from './scene';
import { Trace } from './trace';

function nearestWaypoint({ x, y }: Vec2): Vec2 {
  const away = (point: Vec2): number => distance(x, y, point.x, point.y);
  return waypoints.reduce((best, point) => (away(point) < away(best) ? point : best));
}

/** The game's head on its own, able to be pushed, and keeping count of how it gets on. */
export class Runner extends Head {
  push = this.add(new Push({ collider: this.collider, usualDrag: 0 }));
  trace = this.add(new Trace({ of: this, length: 900 }));
  reached = 0;
  /** Waypoints that it gave up on while still outside the seek distance. */
  skipped = 0;
  private skippedAt = new Map<Vec2, number>();
  /** Radians turned since it took its target, with left and right cancelling. */
  private wound = 0;

  constructor(settings: Steering) {
    super({ ...waypoints[0], settings });
  }

  /** Whether it has gone right round its target without reaching it. */
  get orbiting(): boolean {
    return Math.abs(this.wound) > 2 * Math.PI;
  }

  update(dt: number): void {
    if (this.push.active) return;
    const { target, heading } = this;
    super.update(dt);
    this.wound += angleDelta(heading, this.heading);
    if (this.target !== target) this.noteLeaving(target);
  }

  /** Knocks it off the road. When it recovers, it makes for the nearest waypoint. */
  knock(impulse: number): void {
    this.wound = 0;
    this.push.start(impulse, () => (this.target = nearestWaypoint(this)));
  }

  paint(shade: Color): void {
    const { x, y, heading, push } = this;
    push.paint();
    drawHead({ x, y, heading: heading + push.tumble }, push.active ? colors.white : shade);
  }

  /** Rings the waypoint that it is making for, at the seek distance. */
  paintTarget(shade: Color, lineWidth = 1): void {
    scene.circleLine(this.target.x, this.target.y, this.props.settings.seek, shade, { lineWidth });
  }

  /** Crosses out the waypoints that it has just skipped. */
  paintSkipped(shade: Color): void {
    for (const [{ x, y }, time] of this.skippedAt) {
      const size = Math.min(4, 5 * (2 - (an.time - time)));
      if (size <= 0) continue;
      for (const rise of [-size, size])
        scene.line(x - size, y - rise, x + size, y + rise, 2, shade);
    }
  }

  private noteLeaving(waypoint: Vec2): void {
    this.wound = 0;
    if (distance(this.x, this.y, waypoint.x, waypoint.y) < this.props.settings.seek) {
      this.reached++;
    } else {
      this.skipped++;
      this.skippedAt.set(waypoint, an.time);
    }
  }
}
