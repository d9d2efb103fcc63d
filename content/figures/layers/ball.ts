const RADIUS = 14;
const AT_EASE = { density: 1, friction: 0.1, restitution: 0.45 };
/** A ball that has just been kicked is heavy and slick, so that it ploughs through any jam. */
const CHARGING = { density: 30, friction: 0, restitution: 0 };

/** A bouncing face, whose expression tells what is happening to it. */
export class Ball extends GameObject {
  collider = this.add(new Collider('ball', 'dynamic', { circle: RADIUS }, AT_EASE));
  timer = this.add(new Timer());
  size = this.add(new Spring(1));
  held = false;
  #kickedAt = -Infinity;

  get secondsSinceKick(): number {
    return an.time - this.#kickedAt;
  }

  /** Adds `speed` pixels a second to its velocity, towards `heading`. */
  kick(heading: number, speed: number): void {
    this.#setMaterial(CHARGING);
    this.timer.after(0.6, 'ease off', () => this.#setMaterial(AT_EASE));
    const { x, y } = direction(heading);
    const impulse = speed * this.collider.getMass();
    this.collider.applyImpulse(x * impulse, y * impulse);
    this.size.pull(0.35);
    this.#kickedAt = an.time;
  }

  draw(layer: Layer): void {
    layer.image(emoji(this.#face(), 32), this.x, this.y, {
      rotation: this.collider.getAngle(),
      scale: this.size.x,
      flash: this.secondsSinceKick < 0.07,
    });
  }

  #setMaterial({ density, friction, restitution }: typeof AT_EASE): void {
    this.collider.setDensity(density);
    this.collider.setFriction(friction);
    this.collider.setRestitution(restitution);
  }

  #face(): EmojiName {
    if (this.held) return 'grin';
    if (this.collider.getOverlaps('slowing zone').length > 0) return 'cool';
    return this.secondsSinceKick < 1.2 ? 'surprised' : 'smile';
  }
}
