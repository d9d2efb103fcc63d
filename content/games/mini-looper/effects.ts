import { Effect } from './actor';
import { effects, floor, glow } from './layers';

/** A flash and a spray of streaks. Each streak's place follows from the time, so none is updated. */
class Burst extends Effect<{ color: Color; size: number }> {
  protected duration = 0.25 + this.props.size / 60;
  private streaks = Array.from({ length: Math.ceil(this.props.size * 0.7) }, () => ({
    way: direction(an.random.angle()),
    reach: this.props.size * an.random.float(1.2, 3.4),
  }));

  draw(): void {
    const { x, y, progress } = this;
    const { color, size } = this.props;
    const fill = progress < 0.15 ? colors.white : color;
    if (size > 4) glow(this, 3.5 * size, color, 0.35 * (1 - progress));
    effects.circle(x, y, size * (1 - 3 * progress), fill);
    for (const { way, reach } of this.streaks) {
      const from = reach * ease.cubicOut(progress);
      const to = from + (2 + size / 2) * (1 - progress);
      const width = 2.6 - 1.8 * progress;
      effects.line(x + way.x * from, y + way.y * from, x + way.x * to, y + way.y * to, width, fill);
    }
  }
}

class Ring extends Effect<{ color: Color; radius: number }> {
  protected duration = 0.3 + this.props.radius / 250;

  draw(): void {
    const { color, radius } = this.props;
    const lineWidth = 0.5 + 4 * (1 - this.progress);
    const faded = withAlpha(color, 255 * (1 - this.progress));
    effects.circleLine(this.x, this.y, radius * ease.cubicOut(this.progress), faded, { lineWidth });
  }
}

/** Blots that stay on the ground for a while, to show where the fighting has been. */
class Stain extends Effect<{ color: Color; size: number }> {
  protected duration = 4;
  private blots = [0.7, 0.4, 0.25].map((share) => ({
    ...rotate(this.props.size * 2 * (0.8 - share), 0, an.random.angle()),
    radius: this.props.size * share,
  }));

  draw(): void {
    const fill = withAlpha(this.props.color, 60 * (1 - ease.quadIn(this.progress)));
    for (const { x, y, radius } of this.blots) floor.circle(this.x + x, this.y + y, radius, fill);
  }
}

export function stain({ x, y }: Vec2, color: Color, size: number): void {
  an.add(new Stain({ x, y, color, size }));
}

export function burst({ x, y }: Vec2, color: Color, size: number): void {
  an.add(new Burst({ x, y, color, size }));
}

export function ring({ x, y }: Vec2, color: Color, radius: number): void {
  an.add(new Ring({ x, y, color, radius }));
}

/** Shake and hit-stop together. A `force` of 1 is a knock, and 5 is the end of the world. */
export function jolt(force: number): void {
  an.camera.shake.random(1 + force, 0.12 + 0.1 * force);
  an.hitStop(0.025 * force);
}
