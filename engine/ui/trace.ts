import { checkNumbers, checkOptions, reject } from '../core/check';
import { an } from '../core/current';
import { checkColor, colors, type Color } from '../graphics/color';
import type { Vec2 } from '../math/vector';

/** How {@link trace} draws a path. */
export interface TraceOptions {
  /** @defaultValue `colors.yellow` */
  color?: Color;
  /** How much of the path is shown on each side of the present, up to 60. @defaultValue 10 */
  seconds?: number;
}

/** Where a traced thing stood after one frame. */
export interface TracePoint extends Vec2, Required<TraceOptions> {
  /** Traces are numbered as they begin, so the same run always numbers them alike. */
  trace: number;
}

const MAX_TRACES = 64;
const MAX_SECONDS = 60;

/**
 * Has the player draw the path of anything with an `x` and a `y`, from now until it dies. After a
 * rewind the path ahead shows too, and bends as the past is edited. It changes no hash.
 */
export function trace(object: Readonly<Vec2>, options: TraceOptions = {}): void {
  if (typeof object !== 'object' || !object) reject('trace', 'object', 'an object', object);
  checkOptions('trace', options, ['color', 'seconds']);
  const { color = colors.yellow, seconds = 10 } = options;
  checkNumbers('trace', { x: object.x, y: object.y, seconds });
  checkColor('trace', color);
  if (seconds <= 0 || seconds > MAX_SECONDS)
    reject('trace', 'seconds', `above 0 and at most ${MAX_SECONDS}`, seconds);
  an.traces.follow(object, { color, seconds });
}

/** The things whose paths a host shows. */
export class Traces {
  /** Those of the last frame. */
  points: TracePoint[] = [];
  readonly #followed = new Map<Vec2 & { dead?: boolean }, Omit<TracePoint, 'x' | 'y'>>();
  #count = 0;

  follow(object: Vec2, look: Required<TraceOptions>): void {
    const known = this.#followed.get(object);
    this.#forgetTheDead();
    if (!known && this.#followed.size >= MAX_TRACES) {
      throw new RangeError(
        `trace: at most ${MAX_TRACES} things can be traced at once. Pass the same object each time`,
      );
    }
    this.#followed.set(object, { ...look, trace: known?.trace ?? this.#count++ });
  }

  /** Every host does this, shown or not, since reading a position may run a script's getter. */
  sample(): void {
    if (this.#count === 0) return;
    this.#forgetTheDead();
    this.points = Array.from(this.#followed, ([{ x, y }, look]) => ({ ...look, x: +x, y: +y }));
  }

  #forgetTheDead(): void {
    for (const object of this.#followed.keys()) {
      if (object.dead === true) this.#followed.delete(object);
    }
  }
}
