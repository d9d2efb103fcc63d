import { Ball } from './ball';
import { paint } from './look';
import { burst } from './spark';

const WIDTH = 176;
const HEIGHT = 76;

/** A sensor that stops nothing, but drags on the balls that are in it. */
export class SlowingZone extends GameObject<{ drag: () => number }> {
  collider = this.add(new Collider('slowing zone', 'static', { box: [WIDTH, HEIGHT] }));

  update(): void {
    for (const { b: ball } of an.physics.sensorBegin(SlowingZone, Ball)) {
      ball.size.pull(0.2);
      burst(this, ball, paint.blue, 1);
    }
    for (const ball of this.collider.getOverlaps(Ball)) this.#dragOn(ball, this.props.drag());
    for (const { b: ball } of an.physics.sensorEnd(SlowingZone, Ball)) this.#dragOn(ball, 0);
  }

  draw(layer: Layer, alpha = 100): void {
    const shade = withAlpha(paint.blue, alpha);
    layer.rectangle(this.x - WIDTH / 2, this.y - HEIGHT / 2, WIDTH, HEIGHT, shade);
  }

  #dragOn({ collider }: Ball, drag: number): void {
    collider.setLinearDamping(drag);
    collider.setAngularDamping(drag / 2);
  }
}
