import { glow, shadow } from '../effects/light';
import { ring, spray } from '../effects/particles';
import { play } from '../effects/sounds';
import { floor, game } from '../layers';
import { Fireball } from './fireball';
import type { Player } from './player';
import { canSee, Seeker } from './seeker';

const REACH = 14;
const ORBIT = 16;
const RANGE = 120;
const CAST_SECONDS = 0.6;
/** Radians between the fireballs of one cast. */
const FAN = 0.28;

export function drawOrb(layer: Layer, at: Vec2, radius: number, tint: Color): void {
  const [x, y] = [Math.round(at.x), Math.round(at.y)];
  layer.circle(x, y, radius, tint);
  layer.circle(x - 0.5, y - 0.5, radius * 0.68, mix(tint, colors.white, 0.45));
  layer.circle(x - 1, y - 1, radius * 0.32, colors.white);
}

/** Waits to be picked up. Then it circles the player, and casts at any seeker that it can see. */
export class Orb extends GameObject<{ player: Player; fireballs: number }> {
  held = false;
  private size = this.add(new Spring(1));
  private timer = this.add(new Timer());
  private turn = 0;

  constructor(init: ObjectInit & Orb['props']) {
    super(init);
    const ember = { tint: colors.yellow, size: 1, speed: 36, heading: -Math.PI / 2, spread: 0.7 };
    this.timer.every(0.12, () => spray(this, { ...ember, life: 0.8 }));
    this.timer.every(1.5, 'beckon', () => this.beckon());
  }

  beckon(): void {
    this.size.pull(0.35);
    ring(this, 20, colors.orange, 0.9);
  }

  update(dt: number): void {
    const { player } = this.props;
    if (this.held) this.circle(dt);
    else if (distance(this.x, this.y, player.x, player.y) < REACH) this.pickUp();

    const at = { x: this.x, y: this.y + (this.held ? 0 : 2 * Math.sin(3 * an.time)) };
    const radius = (this.held ? 3.6 : 5) * this.size.x;
    glow(floor, at, 58 * this.size.x, colors.orange, 36 + 5 * Math.sin(9 * an.time));
    shadow(this.x, this.y + 9, Math.round(radius) * 2);
    glow(game, at, radius * 3.2, colors.orange, 90);
    drawOrb(game, at, radius, colors.orange);
  }

  private circle(dt: number): void {
    const { player } = this.props;
    this.turn += 3.6 * dt;
    const offset = rotate(player.active ? ORBIT : 0, 0, this.turn);
    this.x = lerpDt(0.9, 0.08, dt, this.x, player.x + offset.x);
    this.y = lerpDt(0.9, 0.08, dt, this.y, player.y + offset.y);
  }

  private pickUp(): void {
    const { player } = this.props;
    this.held = true;
    this.turn = angleToPoint(player.x, player.y, this.x, this.y);
    this.timer.cancel('beckon');
    this.timer.cooldown(
      CAST_SECONDS,
      () => player.active && this.targets().length > 0,
      () => this.cast(),
    );
    this.size.pull(1);
    ring(this, 44, colors.yellow, 0.55);
    spray(this, { count: 18, speed: 170, tint: colors.yellow });
    an.hitStop(0.06);
    an.camera.shake.trauma(0.35, 0.3);
    play('pickUp', this);
  }

  /** The seekers that it can see, nearest first. */
  private targets(): Seeker[] {
    const gap = ({ x, y }: Vec2): number => distance(this.x, this.y, x, y);
    return an.physics
      .queryCircle(this.x, this.y, RANGE, Seeker)
      .filter((seeker) => canSee(this, seeker))
      .sort((a, b) => gap(a) - gap(b));
  }

  /** Each fireball takes a target of its own, and any to spare fan out round the nearest. */
  private cast(): void {
    const { x, y } = this;
    const aims = this.targets().map((target) => angleToPoint(x, y, target.x, target.y));
    const [aim] = aims;
    for (const heading of [...aims, aim + FAN, aim - FAN].slice(0, this.props.fireballs)) {
      this.parent?.add(new Fireball({ x, y, heading }));
    }
    this.size.pull(0.6);
    spray(this, { count: 4, speed: 110, heading: aim, spread: 0.6, tint: colors.yellow });
    an.camera.shake.push(aim + Math.PI, 1);
    play('cast', this);
  }
}
