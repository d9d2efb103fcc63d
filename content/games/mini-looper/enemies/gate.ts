import { Piece } from '../actor';
import type { Arena } from '../arena';
import { effects, glow } from '../layers';
import { CENTRE } from '../plots';
import type { Breed } from './breeds';

/** A place at the edge of the field, which shows a warning until all its seekers have come in. */
export class Gate extends Piece<{ arena: Arena }> {
  private readonly timer = this.add(new Timer());
  private readonly inwards = angleToPoint(this.x, this.y, CENTRE.x, CENTRE.y);
  private waiting = 0;

  /** Lets a pack in after `delay` seconds, one after another. */
  expect(breed: Breed, count: number, delay: number): void {
    this.waiting += count;
    const interval = Math.min(0.5, 0.11 * breed.weight);
    this.timer.after(delay, () => {
      this.timer.every(interval, () => this.admit(breed), { times: count });
    });
  }

  draw(): void {
    glow(this, 52, colors.red, 0.28 + 0.1 * Math.sin(an.scaledTime * 6));
    effects.push(this.x, this.y, this.inwards, this.scale.x);
    for (let i = 0; i < 3; i++) {
      const x = 12 + 7 * i;
      const fill = withAlpha(colors.red, 255 - 200 * loop(an.scaledTime * 1.6 - i / 4, 1));
      effects.polyline([x, -6, x + 5, 0, x, 6], 2.5, fill);
    }
    effects.pop();
  }

  private admit(breed: Breed): void {
    const { x, y } = rotate(-breed.size[0] - 6, an.random.float(-16, 16), this.inwards);
    this.props.arena.spawn(breed, { x: this.x + x, y: this.y + y });
    this.flash(0.12);
    if (--this.waiting === 0) this.kill();
  }
}
