import { Effect } from '../actor';
import { burst } from '../effects';
import { Seeker } from '../enemies/seeker';
import { game } from '../layers';
import { gap } from '../plots';
import type { Shot } from './weapons';

const SPEED = 240;

/** Flies straight, and goes through `pierce` seekers before it stops. */
export class Projectile extends Effect<Shot & { pierce: number }> {
  protected duration = 0.5;
  private readonly heading = this.lead();
  private readonly way = direction(this.heading);
  private readonly struck = new Set<Seeker>();

  update(dt: number): void {
    super.update(dt);
    this.x += this.way.x * SPEED * dt;
    this.y += this.way.y * SPEED * dt;
    // It moves less than its own length in two ticks, so it misses nothing by looking half as often.
    if (an.tick % 2 === 1) return;

    const { damage, color, size, pierce } = this.props;
    for (const seeker of an.physics.queryCircle(this.x, this.y, 3 * size, Seeker)) {
      if (this.struck.has(seeker)) continue;
      this.struck.add(seeker);
      seeker.hurt(damage, this, 12);
      if (this.struck.size <= pierce) continue;
      burst(this, color, 3);
      return this.kill();
    }
  }

  draw(): void {
    const { color, size, pierce } = this.props;
    game.push(this.x, this.y, this.heading, size * Math.min(1, 6 * (1 - this.progress)));
    game.capsule(pierce > 0 ? -7 : -3, 0, 1, 0, 1.2, color);
    if (pierce > 0) game.triangle(0, -2.5, 0, 2.5, 5, 0, color);
    game.pop();
  }

  /** Aims at where the target will be. */
  private lead(): number {
    const { target } = this.props;
    const { x, y } = target.collider.getVelocity();
    const time = gap(this, target) / SPEED;
    return angleToPoint(this.x, this.y, target.x + x * time, target.y + y * time);
  }
}
