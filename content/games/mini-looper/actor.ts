/** Whatever can be seen. Only every second tick is shown, so drawing is kept out of `update`. */
export abstract class Actor<Props extends object = object> extends GameObject<Props> {
  abstract draw(): void;
}

/** An actor that swells and flashes white when something happens to it. */
export abstract class Piece<Props extends object = object> extends Actor<Props> {
  readonly scale = this.add(new Spring(1, { bounce: 0.6 }));
  private flashUntil = 0;

  flash(swell: number): void {
    // Something under constant fire blinks, where it would otherwise stay white and swollen.
    if (an.time < this.flashUntil + 0.1) return;
    this.flashUntil = an.time + 0.07;
    this.scale.pull(swell);
  }

  protected tint(usual: Color): Color {
    return an.time < this.flashUntil ? colors.white : usual;
  }
}

/** An actor that lasts for `duration` seconds, while its `progress` goes from 0 to 1. */
export abstract class Effect<Props extends object = object> extends Actor<Props> {
  protected abstract readonly duration: number;
  protected progress = 0;

  update(dt: number): void {
    this.progress += dt / this.duration;
    if (this.progress < 1) return;
    this.kill();
    this.finish?.();
  }

  protected finish?(): void;
}
