import { Piece } from '../actor';
import type { Arena } from '../arena';
import type { Building } from '../buildings/building';
import { burst, jolt, ring, stain } from '../effects';
import { block, game, healthBar } from '../layers';
import { CENTRE } from '../plots';
import { sounds } from '../sounds';
import { type Breed, dart } from './breeds';

export const SHELL = darken(colors.red, 0.55);
const RIM = darken(colors.red, 0.25);
const CHILLED = mix(colors.blue, colors.white, 0.45);

/** Seconds between decisions. Steering is the dearest thing in the game, and 15 a second will do. */
const THINK = 1 / 15;

export class Seeker extends Piece<{ arena: Arena; breed: Breed }> {
  readonly breed = this.props.breed;
  readonly maxHealth = this.breed.health * this.props.arena.waves.toughness;
  readonly collider = this.add(
    new Collider('seeker', 'dynamic', { circle: this.breed.size[1] / 2 + 1 }, { friction: 0 }),
  );
  health = this.maxHealth;
  protected heading = angleToPoint(this.x, this.y, CENTRE.x, CENTRE.y);
  private readonly pace = this.breed.speed * this.props.arena.waves.urgency;
  private course = this.heading;
  private forces: Vec2[] = [];
  private untilThought = an.random.float(THINK);
  private chilledUntil = 0;
  private nextBite = 0;

  update(dt: number): void {
    this.untilThought -= dt;
    if (this.untilThought < 0) this.think();
    this.collider.steering.apply(...this.forces);
    this.heading = lerpAngle(12 * dt, this.heading, this.course);
  }

  /** Takes a hit that throws it `knock` pixels a second away from `from`. */
  hurt(damage: number, from: Vec2, knock = 20): void {
    if (this.dead) return;
    this.health -= damage;
    if (this.health <= 0) return this.die();
    this.flash(0.4 / Math.sqrt(this.breed.weight));
    this.shove(from, knock / this.breed.weight);
    sounds.hit(this);
  }

  /** Bites a building that it is touching, and recoils for another run at it. */
  bite(building: Building): void {
    if (an.scaledTime < this.nextBite) return;
    this.nextBite = an.scaledTime + 0.6;
    building.hurt(this.breed.damage);
    if (!building.dead) this.shove(building, 60);
  }

  shove(from: Vec2, speed: number): void {
    const away = normalize(this.x - from.x, this.y - from.y);
    const impulse = speed * this.collider.getMass();
    this.collider.applyImpulse(away.x * impulse, away.y * impulse);
  }

  chill(seconds: number): void {
    this.chilledUntil = an.scaledTime + seconds / this.breed.weight;
  }

  /** Dies with no reward. */
  pop(): void {
    burst(this, colors.red, this.breed.size[1] + 1);
    stain(this, colors.red, this.breed.size[1]);
    this.kill();
  }

  draw(): void {
    const [length, width] = this.breed.size;
    game.push(this.x, this.y, this.heading, this.scale.x);
    // A dark rim keeps each one distinct in a crowd.
    block(game, length + 2, width + 2, RIM);
    block(game, length, width, this.tint(this.chilled ? CHILLED : colors.red));
    if (this.breed.wrecks) for (const x of [-6, -1, 4]) game.rectangle(x, -6, 2, 12, SHELL);
    if (this.breed.young) game.circle(0, 0, 3.5 + Math.sin(an.scaledTime * 9), SHELL);
    game.pop();
    if (this.breed.weight > 1 && this.health < this.maxHealth) {
      healthBar(this.x, this.y - length / 2 - 4, length, this.health / this.maxHealth, colors.red);
    }
  }

  protected goal(): Vec2 {
    const prey = this.breed.wrecks && an.physics.queryNearest(this.x, this.y, 90, 'building');
    return prey || CENTRE;
  }

  protected die(): void {
    const { arena } = this.props;
    this.pop();
    sounds.kill(this);
    arena.kills++;
    arena.purse.earn(this.breed.gold, this);
    this.hatch(this.breed.young ?? 0);
    if (!this.breed.wrecks) return;
    ring(this, colors.red, 30);
    jolt(1);
  }

  protected hatch(count: number): void {
    for (let i = 0; i < count; i++) {
      const { x, y } = rotate(5, 0, an.random.angle());
      this.props.arena.spawn(dart, { x: this.x + x, y: this.y + y }).shove(this, 110);
    }
  }

  private get chilled(): boolean {
    return an.scaledTime < this.chilledUntil;
  }

  private think(): void {
    const { steering } = this.collider;
    const { x, y } = this.goal();
    // Wandering pulls against seeking, so both ask for a little more than the pace that results.
    const speed = this.pace * (this.chilled ? 0.55 : 1.15);
    this.forces = [
      steering.seek(x, y, speed, { responseTime: 0.35 }),
      steering.wander(speed, { weight: 0.3, jitter: 120 }),
      steering.separate(14, Seeker, speed, { weight: 1 / this.breed.weight }),
    ];
    // It faces a blend of where it is going and where it wants to, so a knock does not spin it round.
    const velocity = this.collider.getVelocity();
    const wish = normalize(x - this.x, y - this.y);
    this.course = angle(velocity.x + wish.x * speed, velocity.y + wish.y * speed);
    this.untilThought += THINK;
  }
}
