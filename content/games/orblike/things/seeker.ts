import { dust, ring, splatter, spray } from '../effects/particles';
import { play } from '../effects/sounds';
import { game } from '../layers';
import type { Curve } from '../wave';
import { Heart } from './heart';
import { MAX_HEALTH, type Player } from './player';
import { drawSeeker, type Breed, type SeekerState } from './seeker-look';

/** The physics tags that stop sight and fire. */
export const SOLID = ['wall', 'door'];

const SPEED = { roam: 26, hunt: 78, lunge: 230 };
const SIGHT = 150;
/** A lunge ends this far beyond where the player stood. */
const OVERSHOOT = 12;

export const BREEDS = {
  common: { health: 3, scale: 1, tint: colors.red, reach: 52, warning: 0.38, stagger: 0.15 },
  /** Fire does not push it back, so it has to be sidestepped. */
  brute: { health: 10, scale: 1.8, tint: color('#e0559f'), reach: 84, warning: 0.55, stagger: 0 },
} satisfies Record<string, Breed>;

export function canSee(from: Vec2, to: Vec2): boolean {
  return !an.physics.raycast(from.x, from.y, to.x, to.y, SOLID);
}

/** Roams until it sees the player. Then it hunts, and lunges after a warning that can be dodged. */
export class Seeker extends GameObject<{ player: Player; centre: Curve; breed: Breed }> {
  state: SeekerState = 'roam';
  health = this.props.breed.health;
  heading = an.random.angle();
  private home = { x: this.x, y: this.y };
  private goal = this.home;

  // A round, slippery body finds no corner of the rock to catch on.
  collider = this.add(
    new Collider('seeker', 'dynamic', { circle: 4.5 * this.props.breed.scale }, { friction: 0 }),
  );
  private size = this.add(new Spring(1));
  private timer = this.add(new Timer());

  constructor(init: ObjectInit & Seeker['props']) {
    super(init);
    // Looking costs a ray, so it is done a few times a second and not in every tick.
    this.timer.every([0.08, 0.14], () => this.think());
  }

  update(dt: number): void {
    // Far off the screen it only waits, which is cheap.
    if (this.state === 'roam' && Math.abs(this.x - an.camera.x) > an.width * 0.6) {
      this.brake(dt);
      return;
    }
    if (this.state === 'roam' || this.state === 'hunt') this.steer(dt);
    else if (this.state !== 'lunge') this.brake(dt);

    if (this.state !== 'reel' && this.gap < 20) this.bite();
    const flashing = this.timer.getTimeLeft('flash') !== undefined;
    drawSeeker(this, this.props.breed, this.size.x, flashing);
  }

  /** Takes a blow that travels along `heading`. */
  hurt(heading: number): void {
    this.health--;
    this.size.pull(0.5);
    this.timer.after(0.1, 'flash', () => this.think());
    const { stagger } = this.props.breed;
    // Nothing stops a lunge once it is wound up, so standing still is never quite safe.
    const committed = this.state === 'wind up' || this.state === 'lunge';
    if (this.health === 0) this.die(heading);
    else if (stagger > 0 && !committed) this.reel(heading, stagger);
  }

  /** How far off the player is. */
  private get gap(): number {
    const { player } = this.props;
    return distance(this.x, this.y, player.x, player.y);
  }

  private bite(): void {
    const contact = this.collider.getContacts('player').at(0);
    if (!contact) return;
    const heading = angle(contact.normalX, contact.normalY);
    this.props.player.hurt(heading);
    this.reel(heading + Math.PI, 0.6);
  }

  private think(): void {
    const { player, centre, breed } = this.props;
    if (this.state !== 'roam' && this.state !== 'hunt') return;
    if (!player.active) this.state = 'roam';

    if (this.state === 'roam') {
      this.goal = this.home;
      if (player.active && this.gap < SIGHT && canSee(this, player)) this.notice();
    } else if (canSee(this, player)) {
      this.goal = player;
      if (this.gap < breed.reach) this.windUp();
    } else {
      // With rock in the way it takes the middle of the corridor, which always leads through.
      const x = this.x + 24 * sign(player.x - this.x);
      this.goal = { x, y: centre(x) };
    }
  }

  private steer(dt: number): void {
    const { steering } = this.collider;
    const { goal } = this;
    if (this.state === 'hunt') {
      steering.apply(
        steering.seek(goal.x, goal.y, SPEED.hunt),
        steering.separate(18, Seeker, SPEED.hunt),
      );
    } else {
      steering.apply(
        steering.wander(SPEED.roam),
        steering.seek(goal.x, goal.y, SPEED.roam, { weight: 0.25 }),
      );
    }
    const { x, y } = this.collider.getVelocity();
    this.heading = lerpAngleDt(0.9, 0.15, dt, this.heading, angle(x, y));
  }

  private brake(dt: number): void {
    const { x, y } = this.collider.getVelocity();
    this.collider.setVelocity(damping(0.9, 0.25, dt, x), damping(0.9, 0.25, dt, y));
  }

  private notice(): void {
    this.state = 'hunt';
    this.size.pull(0.5);
    this.timer.during(0.5, () =>
      game.text('!', this.x - 1, this.y - 24, colors.yellow, { scale: 2 }),
    );
    play('notice', this);
  }

  private windUp(): void {
    const { player, breed } = this.props;
    this.state = 'wind up';
    this.heading = angleToPoint(this.x, this.y, player.x, player.y);
    this.size.pull(-0.4);
    this.timer.after(breed.warning, 'state', () => this.lunge());
    play('windUp', this);
  }

  private lunge(): void {
    this.state = 'lunge';
    this.launch(this.heading, SPEED.lunge);
    dust(this, 4);
    const seconds = (this.props.breed.reach + OVERSHOOT) / SPEED.lunge;
    this.timer.after(seconds, 'state', () => this.reel(this.heading, 0.45));
  }

  /** Slides helplessly for a while, and then hunts again. */
  private reel(heading: number, seconds: number): void {
    this.state = 'reel';
    this.launch(heading, 100);
    this.timer.after(seconds, 'state', () => (this.state = 'hunt'));
  }

  private launch(heading: number, speed: number): void {
    const { x, y } = rotate(speed, 0, heading);
    this.collider.setVelocity(x, y);
  }

  private die(heading: number): void {
    const { player, breed } = this.props;
    const { tint, scale } = breed;
    // Only a player who is hurt is left a heart, and the tougher the seeker the likelier it is.
    if (player.health < MAX_HEALTH && an.random.bool(breed.health / 10)) {
      this.parent?.add(new Heart({ x: this.x, y: this.y, player }));
    }
    this.kill();
    spray(this, { count: 14 * scale, speed: 190, heading, spread: 1.5, tint, size: 2 * scale });
    ring(this, 22 * scale, tint);
    splatter(this, tint);
    an.hitStop(0.04 * scale);
    an.camera.shake.trauma(0.38 * scale, 0.25);
    play('kill', this);
  }
}
