import { Controls } from '../controls';
import { dust, ring, splatter, spray } from '../effects/particles';
import { play } from '../effects/sounds';
import { PlayerLook, SIZE } from './player-look';

export const MAX_HEALTH = 3;

const SPEED = 100;
const STRIDE_SECONDS = 0.2;
const MERCY_SECONDS = 1.2;

/** The one thing that lives on from map to map. */
export class Player extends GameObject<{ onFall: () => void }> {
  health = MAX_HEALTH;
  /** False once it has fallen or stepped into a portal, until it arrives somewhere. */
  active = true;
  /** Pixels that it has walked on this map. */
  walked = 0;

  controls = this.add(new Controls({ walker: this }));
  // With no friction it slides along a wall instead of sticking to it.
  collider = this.add(
    new Collider('player', 'dynamic', { box: [SIZE, SIZE] }, { fixedRotation: true, friction: 0 }),
  );
  private look = this.add(new PlayerLook({ body: this }));
  private timer = this.add(new Timer());
  private knockback = { x: 0, y: 0 };

  constructor(init: ObjectInit & Player['props']) {
    super(init);
    this.timer.cooldown(
      STRIDE_SECONDS,
      () => this.walking,
      () => this.step(),
    );
  }

  /** The way that it is trying to go, no longer than 1. */
  get way(): Vec2 {
    return this.active ? this.controls.way : { x: 0, y: 0 };
  }

  get walking(): boolean {
    return this.way.x !== 0 || this.way.y !== 0;
  }

  /** For a moment after one blow, no other lands. */
  get shielded(): boolean {
    return this.timer.getTimeLeft('mercy') !== undefined;
  }

  update(dt: number): void {
    const { way, knockback } = this;
    this.collider.setVelocity(way.x * SPEED + knockback.x, way.y * SPEED + knockback.y);
    this.walked += length(way.x, way.y) * SPEED * dt;
    knockback.x = damping(0.9, 0.2, dt, knockback.x);
    knockback.y = damping(0.9, 0.2, dt, knockback.y);
  }

  arrive({ x, y }: Vec2): void {
    for (const name of ['mercy', 'fall', 'leave']) this.timer.cancel(name);
    [this.x, this.y] = [x, y];
    this.knockback = { x: 0, y: 0 };
    this.health = MAX_HEALTH;
    this.active = true;
    this.walked = 0;
    this.look.appear();
    ring(this, 26, colors.fg, 0.7);
  }

  leaveThrough({ x, y }: Vec2): void {
    this.active = false;
    this.timer.tween(0.3, 'leave', this, { x, y }, { ease: ease.quadOut });
    this.look.vanish();
  }

  /** Takes a blow that travels along `heading`. */
  hurt(heading: number): void {
    if (!this.active || this.shielded) return;
    this.health--;
    this.knockback = rotate(220, 0, heading);
    this.timer.after(MERCY_SECONDS, 'mercy', () => this.look.squash(0.2));
    this.look.squash(0.5);
    spray(this, { count: 10, speed: 170, heading, spread: 1 });
    ring(this, 22, colors.red);
    an.hitStop(0.09);
    an.camera.shake.trauma(0.6, 0.35);
    play('hurt', this);
    if (this.health === 0) this.fall();
  }

  heal(): void {
    this.health++;
    this.look.squash(-0.3);
    ring(this, 22, colors.green);
    play('heal', this);
  }

  private fall(): void {
    this.active = false;
    this.knockback = { x: 0, y: 0 };
    spray(this, { count: 26, speed: 150, size: 2.2, life: 0.8 });
    splatter(this, colors.fg);
    an.slow(0.3, 0.7);
    play('fall', this);
    this.timer.after(0.5, 'fall', this.props.onFall);
  }

  private step(): void {
    this.look.squash(0.18);
    dust({ x: this.x, y: this.y + SIZE / 2 }, 2, 22);
    play('step', this);
  }
}
