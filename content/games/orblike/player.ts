import { game } from './layers';

const SIZE = 10;
const SPEED = 100;

an.input.bind('left', 'key:a', 'key:left');
an.input.bind('right', 'key:d', 'key:right');
an.input.bind('up', 'key:w', 'key:up');
an.input.bind('down', 'key:s', 'key:down');
an.input.bind('walk to pointer', 'mouse:1');

export class Player extends GameObject {
  // With no friction it slides along a wall instead of sticking to it.
  collider = this.add(
    new Collider('player', 'dynamic', { box: [SIZE, SIZE] }, { fixedRotation: true, friction: 0 }),
  );
  private gaze = { x: 0, y: 0 };

  update(dt: number): void {
    const way = this.chosenWay();
    this.collider.setVelocity(way.x * SPEED, way.y * SPEED);
    this.gaze.x = lerpDt(0.9, 0.1, dt, this.gaze.x, way.x);
    this.gaze.y = lerpDt(0.9, 0.1, dt, this.gaze.y, way.y);

    game.push(Math.round(this.x), Math.round(this.y));
    game.roundedRectangle(-SIZE / 2, -SIZE / 2, SIZE, SIZE, 2, colors.fg);
    for (const eye of [-2, 1]) {
      game.rectangle(
        eye + Math.round(this.gaze.x * 2),
        Math.round(this.gaze.y * 2) - 2,
        1,
        3,
        colors.bg,
      );
    }
    game.pop();
  }

  /** A direction no longer than 1, from the keys or towards a held pointer. */
  private chosenWay(): Vec2 {
    if (!an.input.down('walk to pointer')) return an.input.vector('left', 'right', 'up', 'down');
    const goal = an.camera.pointer;
    return limit((goal.x - this.x) / SIZE, (goal.y - this.y) / SIZE, 1);
  }
}
