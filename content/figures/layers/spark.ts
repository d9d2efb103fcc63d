/** A speck that flies out, slows down and shrinks away. */
export class Spark extends GameObject<{ heading: number; color: Color }> {
  #speed = an.random.float(90, 230);
  #radius = an.random.float(3.5, 5);

  update(dt: number): void {
    const { x, y } = direction(this.props.heading);
    this.x += x * this.#speed * dt;
    this.y += y * this.#speed * dt;
    this.#speed = damping(0.9, 0.4, dt, this.#speed);
    this.#radius -= 8 * dt;
    if (this.#radius < 1.5) this.kill();
  }

  draw(layer: Layer): void {
    layer.circle(this.x, this.y, this.#radius, this.props.color);
  }
}

/** Throws sparks from a point, up to `spread` radians either side of straight up. */
export function burst(parent: GameObject, { x, y }: Vec2, color: Color, spread = Math.PI): void {
  for (const side of [-1, -0.5, 0.5, 1]) {
    const heading = -Math.PI / 2 + side * spread * an.random.float(0.6, 1);
    parent.add(new Spark({ x, y, heading, color }));
  }
}
