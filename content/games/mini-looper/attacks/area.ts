import { Effect } from '../actor';
import { burst, ring, stain } from '../effects';
import { Seeker } from '../enemies/seeker';
import { effects, floor } from '../layers';
import { sounds } from '../sounds';
import type { Shot } from './weapons';

/** A tilted square that snaps open on its target, and hurts everything in it. */
export class Blast extends Effect<Shot> {
  protected duration = 0.42;
  private readonly side = 34 * this.props.size;
  private readonly tilt = an.random.angle();

  constructor(shot: Shot) {
    const { x, y } = shot.target;
    super({ ...shot, x, y });
    const caught = an.physics.queryBox(x, y, this.side, this.side, Seeker, { angle: this.tilt });
    for (const seeker of caught) seeker.hurt(shot.damage, shot, 30);
  }

  draw(): void {
    const { progress } = this;
    const half = (this.side / 2) * ease.backOut(0.2 + progress * 4);
    const fill = progress < 0.1 ? colors.white : this.props.color;
    const fade = Math.min(1, 3 * (1 - progress));
    effects.push(this.x, this.y, this.tilt + progress * 0.3);
    effects.roundedRectangle(-half, -half, 2 * half, 2 * half, 3, withAlpha(fill, 70 * fade));
    effects.roundedRectangleLine(-half, -half, 2 * half, 2 * half, 3, withAlpha(fill, 255 * fade), {
      lineWidth: 2,
    });
    effects.pop();
  }
}

/** Lobbed at where its target is going, where it explodes. */
export class Shell extends Effect<Shot> {
  protected duration = 0.8;
  private readonly radius = 23 * this.props.size;
  private readonly landing = this.predict();

  draw(): void {
    const { landing, progress } = this;
    const { color } = this.props;
    const [x, y] = [lerp(progress, this.x, landing.x), lerp(progress, this.y, landing.y)];
    const height = Math.sin(Math.PI * progress);
    floor.circleLine(landing.x, landing.y, this.radius * progress, withAlpha(color, 110));
    floor.circle(x, y, 2.5, withAlpha(colors.black, 120));
    effects.circle(x, y - 36 * height, 2.5 + 2 * height, color);
    effects.circle(x - 1, y - 1 - 36 * height, 1 + height, colors.white);
  }

  protected finish(): void {
    const { landing, radius } = this;
    const { damage, color } = this.props;
    for (const seeker of an.physics.queryCircle(landing.x, landing.y, radius, Seeker)) {
      seeker.hurt(damage, landing, 70);
    }
    burst(landing, color, radius * 0.55);
    stain(landing, colors.black, radius * 0.6);
    ring(landing, color, radius + 4);
    an.camera.shake.random(1, 0.12);
    sounds.blast(landing);
  }

  private predict(): Vec2 {
    const { target } = this.props;
    const { x, y } = target.collider.getVelocity();
    return { x: target.x + x * this.duration, y: target.y + y * this.duration };
  }
}
