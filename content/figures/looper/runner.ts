import { Head, type Steering } from '../../games/mini-looper/movement/head';
import { waypoints } from '../../games/mini-looper/movement/waypoints';
import { Push } from './push';
import { drawHead, scene } from './scene';
import { Trace } from './trace';

/** A head that passes within this many pixels of a waypoint has been near it. */
const NEAR = 25;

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
  private readonly writtenOff = new Set<Vec2>();
  /** Radians turned since it took its target, with left and right cancelling. */
  private wound = 0;

  constructor(settings: Steering) {
    super({ ...waypoints[0], settings });
  }

  /** Whether it has gone right round its target without reaching it. */
  get orbiting(): boolean {
    return Math.abs(this.wound) > 2 * Math.PI;
  }

  /** The waypoints that it gave up on last time, and that its trace does not come near. */
  get missed(): Vec2[] {
    return [...this.writtenOff].filter((waypoint) => !this.trace.passes(waypoint, NEAR));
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

  private noteLeaving(waypoint: Vec2): void {
    this.wound = 0;
    if (distance(this.x, this.y, waypoint.x, waypoint.y) < this.props.settings.seek) {
      this.reached++;
      this.writtenOff.delete(waypoint);
    } else {
      this.skipped++;
      this.writtenOff.add(waypoint);
    }
  }
}
