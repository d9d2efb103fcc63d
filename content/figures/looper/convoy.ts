import { Head } from '../../games/mini-looper/movement/head';
import { Trail } from '../../games/mini-looper/movement/trail';
import { waypoints } from '../../games/mini-looper/movement/waypoints';
import { ink } from '../kit';
import { Follower } from './follower';
import { drawHead, drawUnit, scene, type Pose } from './scene';
import { Trace } from './trace';

/** A lap takes about this many seconds. */
const LAP = 11;
const SAMPLES_A_SECOND = 8;

/** The game's head with loose bodies behind it, and the means to compare them with its trail. */
export class Convoy extends GameObject<{
  units: number;
  settings: { spacing: number };
  drag?: number;
}> {
  head = this.add(new Head({ ...waypoints[0], settings: { speed: 100, seek: 15 } }));
  trail = new Trail(waypoints[0], 400);
  followers: Follower[] = [];
  tail: Follower;
  private headTrace = this.add(new Trace({ of: this.head, length: 1000 }));
  private tailTrace: Trace;
  private strays: number[] = [];

  constructor(props: Convoy['props']) {
    super(props);
    for (const point of [...waypoints, waypoints[0]]) this.trail.extendTo(point);
    const { units, drag = 0 } = props;
    for (let index = 0; index < units - 1; index++) {
      const leader = this.followers.at(-1) ?? this.head;
      this.followers.push(this.add(new Follower({ leader, drag }).set(this.placeOf(index))));
    }
    this.tail = this.followers[units - 2];
    this.tailTrace = this.add(new Trace({ of: this.tail, length: 850 }));

    // The tail starts on road that the head has yet to trace.
    const timer = this.add(new Timer());
    timer.after(2.5, () => timer.every(1 / SAMPLES_A_SECOND, () => this.measure()));
  }

  /** The furthest that the tail has been from the head's path in the last lap, in pixels. */
  get stray(): number {
    return Math.max(0, ...this.strays);
  }

  /** The mean distance between neighbours. */
  get gap(): number {
    const gaps = this.followers.map(({ x, y, leader }) => distance(x, y, leader.x, leader.y));
    return gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  }

  /** The middle of the box round its units, for a view to follow. */
  get middle(): Vec2 {
    const { x, y, width, height } = geometry.bounds([this.head, ...this.followers]);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Where the final model puts a follower. */
  placeOf(index: number): Pose {
    return this.trail.poseAt((index + 1) * this.props.settings.spacing);
  }

  earlyUpdate(): void {
    this.trail.extendTo(this.head);
  }

  /** Draws the bodies over a dimmed final model, for comparison. */
  paintOverFinal(shade: Color): void {
    this.paintFinal(darken(ink.fixed, 0.7));
    this.paint(shade);
  }

  /** Draws the bodies, and the path of the last. */
  paint(shade: Color, shadeOf: (index: number) => Color = () => shade): void {
    this.tailTrace.paint(shade);
    for (const { x, y, leader } of this.followers) {
      scene.line(x, y, leader.x, leader.y, 1, ink.faint);
    }
    this.followers.forEach((follower, index) => follower.paint(shadeOf(index)));
    drawHead(this.head, ink.accent);
  }

  /** Draws the final model, and the path of its head. */
  paintFinal(shade = ink.fixed): void {
    this.headTrace.paint(ink.fixed, 1);
    this.followers.forEach((_, index) => drawUnit(this.placeOf(index), shade));
    drawHead(this.head, ink.accent);
  }

  private measure(): void {
    this.strays.unshift(this.headTrace.distanceTo(this.tail));
    this.strays.splice(LAP * SAMPLES_A_SECOND);
  }
}
