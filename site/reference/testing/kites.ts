// A made-up API, with one of each thing that the reference must cope with, faults included.
type Named<Rest extends unknown[]> = Rest | [name: string, ...Rest];
export type { Named };

const TAIL_LENGTH = 12;

/** Anything aloft. */
export class Flyer {
  /** Pixels from the left. */
  x = 0;
  /** Override to run in each tick. */
  update?(dt: number): void;
  /** Drops it. */
  push(): void {}
}

/** Options of {@link Kite.launch}. */
export interface LaunchOptions {
  /** In pixels. @defaultValue 40 */
  lineLength?: number;
  gusty?: boolean;
}

/** A kite. See {@link Kite.reelIn}, `launch` and {@link nowhere}. */
export class Kite extends Flyer {
  /** @internal */
  secret = 1;

  /** Makes one. */
  constructor(tail = TAIL_LENGTH) {
    super();
    this.secret = tail;
  }

  /** Throws it up at `speed`. */
  launch(speed: number, ...rest: Named<[options?: LaunchOptions]>): void {
    void [speed, rest];
  }

  /** All the way. */
  reelIn(): void;
  reelIn(to: number, options?: { gently?: boolean }): void;
  reelIn(): void {}
}

/** The weather. */
export class Wind {
  /** In pixels a second. */
  x = 0;
  /** @internal */
  constructor() {}
  /** Blows once. */
  push(): void {}
  /** Stops blowing. */
  calmDown(): void {}
}

/** The world. */
export class Sky {
  /** Its wind. */
  wind = new Wind();
  /** Its first kite. */
  kite = new Kite();
}

/** The one sky. */
export const an: Sky = new Sky();

/** How fast it is. */
export function speed(kite: Kite): number {
  return kite.x;
}

/** Mends a kite. */
export function mend(): void {}

/** Ties two lines. */
function bowline(): void {}

/** Ways to tie. */
export const knots = Object.freeze({ bowline, hitch(): void {} });

/** Paper colours. */
export const papers = Object.freeze({ red: 1, paleBlue: 2 });
