import { Effect } from '../actor';
import { Seeker } from '../enemies/seeker';
import { effects, floor } from '../layers';
import { gap } from '../plots';
import type { Shot } from './weapons';

/** Hurts everything along a line, at once. */
export class Beam extends Effect<Shot> {
  protected duration = 0.28;
  private readonly end: Vec2;

  constructor(shot: Shot) {
    super(shot);
    const { x, y, target, size, damage } = shot;
    const reach = rotate(125 * size, 0, angleToPoint(x, y, target.x, target.y));
    this.end = { x: x + reach.x, y: y + reach.y };
    for (const seeker of an.physics.queryCapsule(x, y, this.end.x, this.end.y, 3 * size, Seeker)) {
      seeker.hurt(damage, this, 10);
    }
  }

  draw(): void {
    const { x, y, end } = this;
    const radius = 2.6 * this.props.size * (1 - ease.quadIn(this.progress));
    floor.capsule(x, y, end.x, end.y, radius * 2.6, withAlpha(this.props.color, 50));
    effects.capsule(x, y, end.x, end.y, radius, this.props.color);
    if (this.progress < 0.6) effects.line(x, y, end.x, end.y, radius * 0.7, colors.white);
    effects.circle(x, y, radius * 1.8, colors.white);
  }
}

/** Leaps from seeker to seeker, and chills each. */
export class Lightning extends Effect<Shot> {
  protected duration = 0.22;
  private readonly path: Vec2[] = [{ x: this.x, y: this.y }];

  constructor(shot: Shot) {
    super(shot);
    const struck = [shot.target];
    while (struck.length < 4 * shot.size) {
      const last = struck[struck.length - 1];
      const near = an.physics.queryCircle(last.x, last.y, 36, Seeker);
      const next = near.find((seeker) => !struck.includes(seeker));
      if (!next) break;
      struck.push(next);
    }
    for (const seeker of struck) {
      this.zigzagTo(seeker);
      seeker.chill(1.6);
      seeker.hurt(shot.damage, this, 0);
    }
  }

  draw(): void {
    effects.polyline(this.path, 3 - 2 * this.progress, this.props.color);
    if (this.progress < 0.6) effects.polyline(this.path, 1, colors.white);
  }

  private zigzagTo(to: Vec2): void {
    const from = this.path[this.path.length - 1];
    const kinks = Math.ceil(gap(from, to) / 9);
    for (let i = 1; i <= kinks; i++) {
      const stray = rotate(i < kinks ? 3.5 : 0, 0, an.random.angle());
      const [x, y] = [lerp(i / kinks, from.x, to.x), lerp(i / kinks, from.y, to.y)];
      this.path.push({ x: x + stray.x, y: y + stray.y });
    }
  }
}
