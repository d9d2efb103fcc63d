import type { Arena } from './arena';
import { Ball } from './ball';
import { paint } from './look';

/** Picks up the ball under the pointer, or makes one there, and lets it fly on release. */
export class Hand extends GameObject<{ arena: Arena }> {
  #grip: { ball: Ball; joint: MouseJoint } | undefined;
  #used = false;

  update(): void {
    const { x, y } = an.input.pointer;
    if (an.input.pressed('mouse:1')) {
      this.#letGo();
      this.#take(an.physics.queryNearest(x, y, 12, Ball) ?? this.props.arena.drop(x, y));
    }
    if (!an.input.down('mouse:1') || this.#grip?.ball.dead) this.#letGo();
    this.#grip?.joint.setTarget(x, y);
    an.input.cursor = this.#grip ? 'grabbing' : 'grab';
  }

  /** Says what it can do, until it has been used. */
  draw(layer: Layer): void {
    if (this.#used) return;
    layer.text('Throw\na face', 134, 88, withAlpha(paint.slate, 130), {
      align: 'center',
      scale: 4,
      effect: (letter) => (letter.y = Math.sin(an.time * 4 - letter.index / 2)),
    });
  }

  #take(ball: Ball): void {
    this.#used = true;
    ball.held = true;
    ball.size.pull(0.4);
    this.#grip = { ball, joint: this.add(new MouseJoint(ball.collider, { hertz: 8 })) };
  }

  #letGo(): void {
    if (!this.#grip) return;
    this.#grip.ball.held = false;
    this.#grip.joint.kill();
    this.#grip = undefined;
  }
}
