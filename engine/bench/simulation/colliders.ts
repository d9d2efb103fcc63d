import { an, Collider, GameObject } from '../../api';
import type { Box2DModule } from '../../physics/box2d';
import { BALLS, MATERIAL, RADIUS, Tally, TICKS_PER_RUN, WALLS } from './arena';
import { play, type Workload } from './workload';

class Wall extends GameObject<{ width: number; height: number }> {
  collider = this.add(
    new Collider('wall', 'static', { box: [this.props.width, this.props.height] }, MATERIAL),
  );
}

class Ball extends GameObject {
  collider = this.add(new Collider('ball', 'dynamic', { circle: RADIUS }, MATERIAL));
}

/** Bouncing balls as a game would have them. */
export function colliders(box2d: Box2DModule): Workload {
  const balls: Ball[] = [];
  const tally = new Tally();
  const run = play(box2d, () => {
    an.physics.setGravity(0, 0);
    an.physics.collide('ball', 'ball');
    an.physics.collide('ball', 'wall');
    for (const wall of WALLS) an.add(new Wall(wall));
    for (const { x, y, velocityX, velocityY } of BALLS) {
      const ball = an.add(new Ball({ x, y }));
      ball.collider.setVelocity(velocityX, velocityY);
      balls.push(ball);
    }
    return {
      update() {
        for (const bounce of an.physics.collisionBegin('ball', ['ball', 'wall'])) tally.add(bounce);
      },
    };
  });
  return {
    run: () => run(TICKS_PER_RUN),
    outcome: () => tally.with(balls),
  };
}
