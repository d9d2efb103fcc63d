import { Ball } from './ball';
import { paint } from './look';
import { burst } from './spark';

const WIDTH = 74;
const HEIGHT = 16;
/** To the left and a little up, into the loop. */
const AIM = Math.PI + 0.12;

/** A solid block that kicks whatever touches it, by about `speed` pixels a second. */
export class ImpulseBlock extends GameObject<{ speed: () => number }> {
  collider = this.add(new Collider('impulse block', 'static', { box: [WIDTH, HEIGHT] }));
  squash = this.add(new Spring(0, { frequency: 6 }));

  update(): void {
    // Contacts that last count too, so a ball that was hemmed in gets another kick.
    for (const contact of this.collider.getContacts(Ball)) {
      const ball = contact.b;
      if (ball.secondsSinceKick < 0.3) continue;
      ball.collider.setVelocity(0, 0);
      ball.kick(AIM, this.props.speed() * an.random.float(0.88, 1.12));
      this.squash.pull(0.4);
      burst(this, contact, paint.yellow, 1.4);
    }
  }

  draw(layer: Layer): void {
    layer.push(this.x, this.y, 0, 1 - this.squash.x / 3, 1 - this.squash.x);
    layer.roundedRectangle(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, 4, paint.blue);
    for (const x of [-24, -8, 8, 24])
      layer.polyline([x + 3, -5, x - 3, 0, x + 3, 5], 3, colors.white);
    layer.pop();
  }
}
