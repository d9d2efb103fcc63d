import { floor, game } from '../layers';
import { glow } from './light';

interface Look {
  tint: Color;
  /** A radius, in pixels. */
  size: number;
  /** In seconds. */
  life: number;
}

/** Something that is only seen: it draws itself for a while, and dies. */
abstract class Effect<Props extends object = object> extends GameObject<Look & Props> {
  private age = 0;

  update(dt: number): void {
    this.age += dt;
    if (this.age >= this.props.life) this.kill();
    else this.show(this.age / this.props.life, dt);
  }

  protected abstract show(progress: number, dt: number): void;
}

/** Slows and shrinks. It is drawn as a streak along its way, which rounds off as it stops. */
class Spark extends Effect<{ velocity: Vec2 }> {
  protected show(progress: number, dt: number): void {
    const { velocity, size, tint } = this.props;
    const [vx, vy] = [velocity.x * (1 - progress), velocity.y * (1 - progress)];
    this.x += vx * dt;
    this.y += vy * dt;
    const radius = lerp(progress, size, 0.4);
    game.capsule(this.x, this.y, this.x - vx * 0.025, this.y - vy * 0.025, radius, tint);
  }
}

class Ring extends Effect {
  protected show(progress: number): void {
    const { size, tint } = this.props;
    const radius = size * ease.cubicOut(progress);
    const faded = withAlpha(tint, 255 * (1 - progress * progress));
    game.circleLine(this.x, this.y, radius, faded, { lineWidth: lerp(progress, 3, 1) });
    glow(floor, this, size * 2.2, tint, 60 * (1 - progress));
  }
}

class Stain extends Effect {
  protected show(progress: number): void {
    const { size, tint } = this.props;
    floor.circle(this.x, this.y, size, withAlpha(tint, 70 * (1 - ease.quartIn(progress))));
  }
}

/** Effects belong to the map and not to what made them, which is often about to die. */
function emit(effect: GameObject): void {
  an.child('map')?.add(effect);
}

interface Spray extends Partial<Look> {
  count?: number;
  speed?: number;
  /** The middle of the cone, and how far it opens to each side, in radians. */
  heading?: number;
  spread?: number;
}

export function spray({ x, y }: Vec2, options: Spray): void {
  const { count = 1, speed = 80, heading = 0, spread = Math.PI } = options;
  const { tint = colors.fg, size = 1.5, life = 0.45 } = options;
  const varied = (value: number): number => value * an.random.float(0.5, 1.2);
  for (let i = 0; i < count; i++) {
    const velocity = rotate(varied(speed), 0, heading + an.random.float(-spread, spread));
    emit(new Spark({ x, y, velocity, tint, size, life: varied(life) }));
  }
}

export function dust(at: Vec2, count: number, speed = 35): void {
  spray(at, { count, speed, tint: withAlpha(colors.fgAlt, 100), size: 2.2, life: 0.5 });
}

export function ring({ x, y }: Vec2, size: number, tint: Color, life = 0.35): void {
  emit(new Ring({ x, y, size, tint, life }));
}

/** Leaves a few blots on the floor. */
export function splatter({ x, y }: Vec2, tint: Color): void {
  for (const size of [5, 3, 2, 2, 1]) {
    const away = rotate((5 - size) * an.random.float(2, 4), 0, an.random.angle());
    emit(new Stain({ x: x + away.x, y: y + away.y, size, tint, life: 6 }));
  }
}
