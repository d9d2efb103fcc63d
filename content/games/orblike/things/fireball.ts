import { glow } from '../effects/light';
import { ring, spray } from '../effects/particles';
import { play } from '../effects/sounds';
import { floor, game } from '../layers';
import { Seeker, SOLID } from './seeker';

const SPEED = 240;
const RADIUS = 3.5;

/** Has no body: in each tick it asks the physics what lies in its way. */
export class Fireball extends GameObject<{ heading: number }> {
  private way = direction(this.props.heading);
  private timer = this.add(new Timer());

  constructor(init: ObjectInit & Fireball['props']) {
    super(init);
    this.timer.after(0.8, () => this.burst());
    this.timer.every(0.02, () => {
      const tint = an.random.choice([colors.yellow, colors.orange, colors.red]);
      spray(this, { tint, speed: 30, size: 2.4, life: 0.3 });
    });
  }

  update(dt: number): void {
    const { x, y, way } = this;
    this.x += way.x * SPEED * dt;
    this.y += way.y * SPEED * dt;

    const seeker = an.physics.queryNearest(this.x, this.y, RADIUS + 2, Seeker);
    seeker?.hurt(this.props.heading);
    if (seeker || an.physics.raycast(x, y, this.x, this.y, SOLID)) this.burst();
  }

  // Late, so that it is drawn over its own trail.
  lateUpdate(): void {
    const { x, y, way } = this;
    glow(floor, this, 40, colors.orange, 42);
    game.capsule(x, y, x - way.x * 5, y - way.y * 5, RADIUS, colors.orange);
    game.capsule(x, y, x - way.x * 3, y - way.y * 3, RADIUS - 1, colors.yellow);
    game.circle(x, y, RADIUS - 2, colors.white);
  }

  private burst(): void {
    this.kill();
    ring(this, 12, colors.yellow, 0.22);
    spray(this, { count: 6, speed: 130, tint: colors.orange, life: 0.3 });
    play('hit', this);
  }
}
