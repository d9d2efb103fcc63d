import { Ball } from './ball';
import { ImpulseBlock } from './impulse-block';
import { paint } from './look';
import { SlowingZone } from './slowing-zone';
import { burst, Spark } from './spark';
import { Walls } from './walls';

an.physics.setGravity(0, 500);
an.physics.collide('ball', 'ball');
an.physics.collide('ball', 'wall');
an.physics.collide('ball', 'impulse block');
an.physics.sense('ball', 'slowing zone');

export interface ArenaSettings {
  balls: number;
  /** The speed that the impulse block gives, in pixels a second. */
  kick: number;
  /** The slowing zone's linear damping. */
  drag: number;
}

/** The top left of the part of the arena that has the zone in it. */
export const ZONE_CORNER: Vec2 = { x: 241, y: 9 };

/** Balls go round for ever: off the block, round the loop, through the zone and down the slope. */
export class Arena extends GameObject {
  walls = this.add(new Walls());
  block = this.add(new ImpulseBlock({ x: 171, y: 242, speed: () => this.settings.kick }));
  zone = this.add(new SlowingZone({ x: 354, y: 112, drag: () => this.settings.drag }));
  timer = this.add(new Timer());

  constructor(readonly settings: ArenaSettings = { balls: 10, kick: 790, drag: 9 }) {
    super();
    for (let i = 0; i < settings.balls; i++) {
      this.drop(210 + (i / settings.balls) * 240, an.random.float(36, 56) + (i % 3) * 50);
    }
    this.timer.every(0.1, () => this.#keepCount());
  }

  /** Adds a ball at a point, or as near to it as is clear of the walls and floor. */
  drop(x: number, y: number): Ball {
    const ball = this.add(new Ball(this.walls.bringInside({ x, y }, 16)));
    ball.collider.setAngularVelocity(an.random.float(-4, 4));
    return ball;
  }

  /** Draws everything solid. The zone is left to the caller, who chooses its layer. */
  draw(layer: Layer): void {
    this.walls.draw(layer);
    this.block.draw(layer);
    for (const spark of this.all(Spark)) spark.draw(layer);
    for (const ball of this.all(Ball)) ball.draw(layer);
  }

  #keepCount(): void {
    const balls = this.all(Ball);
    if (balls.length < this.settings.balls) this.drop(an.random.float(160, 420), 34);
    if (balls.length > this.settings.balls) {
      burst(this, balls[0], paint.yellow);
      balls[0].kill();
    }
  }
}
