import {
  checkAtLeast,
  checkBoolean,
  checkNumber,
  checkOptions,
  checkPositive,
} from '../core/check';
import { an } from '../core/current';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../core/time';
import { sin } from '../math/portable';
import { Random } from '../math/random';
import { clamp } from '../math/scalar';
import { direction, limit, type Vec2 } from '../math/vector';
import { Spring, type SpringTuning } from './spring';

/** How far a shake moves a camera. */
export interface ShakeAmounts {
  /** Across, in world pixels. */
  x: number;
  /** Down, in world pixels. */
  y: number;
  /** In radians. */
  rotation: number;
  /** As a fraction of the camera's zoom. */
  zoom: number;
}

/** Options of {@link Shake.random}. */
export interface RandomShakeOptions {
  /** Jumps a second. @defaultValue 60 */
  frequency?: number;
}

/** Options of {@link Shake.handheld}. */
export interface HandheldOptions {
  /** The most that it drifts across, in pixels. @defaultValue 5 */
  x?: number;
  /** The most that it drifts up and down, in pixels. @defaultValue 5 */
  y?: number;
  /** The most that it tilts, in radians. @defaultValue 0.02 */
  rotation?: number;
  /** The most that it zooms, as a fraction. @defaultValue 0.02 */
  zoom?: number;
  /** Roughly, changes of direction a second. @defaultValue 0.5 */
  frequency?: number;
}

/** A shake that fades in a straight line over its duration. */
interface Burst {
  startTick: number;
  duration: number;
  /** Its offsets at an age in seconds, when `strength` is left of it. */
  at: (age: number, strength: number) => Partial<ShakeAmounts>;
}

const CHANNELS = ['x', 'y', 'rotation', 'zoom'] as const;
const HANDHELD = { x: 5, y: 5, rotation: 0.02, zoom: 0.02, frequency: 0.5 };
const HANDHELD_FADE_SECONDS = 0.5;

/**
 * The type of `camera.shake`. Shakes add up, and run in real time, so they carry on through slow
 * motion and hit-stop. They draw nothing from `an.random`, so tuning them never changes a game's course.
 */
export class Shake {
  #intensity = 1;
  #pushCap = Infinity;
  /** Counts the ticks that its camera has run. */
  #tick = 0;
  #bursts: Burst[] = [];
  #trauma: ShakeAmounts = { x: 24, y: 24, rotation: 0.2, zoom: 0.2 };
  readonly #springs = [0, 0].map(() => new Spring(0, { frequency: 3 }));
  #pushedThisTick = 0;
  #handheld = HANDHELD;
  #handheldOn = false;
  #handheldStrength = 0;
  #stream: Random | undefined;

  /** @internal */
  constructor(seed?: number) {
    if (seed !== undefined) this.#stream = new Random(seed);
  }

  /** Multiplies every shake. It starts as 1; offer players 0, since shaking makes some feel ill. */
  get intensity(): number {
    return this.#intensity;
  }

  set intensity(value: number) {
    checkAtLeast('shake', 'intensity', value, 0);
    this.#intensity = value;
  }

  /** The most pixels that {@link push} adds in one tick, however often it is called. It starts as `Infinity`. */
  get pushCap(): number {
    return this.#pushCap;
  }

  set pushCap(value: number) {
    if (value !== Infinity) checkAtLeast('shake', 'pushCap', value, 0);
    this.#pushCap = value;
  }

  /**
   * A smooth rumble of position, rotation and zoom that fades over `duration` seconds, 0.5 unless
   * given. Its size goes with the square of `amount`: 0.3 is a knock and 1 is an explosion.
   * `amplitude` overrides {@link setTraumaParameters} for this call.
   */
  trauma(amount: number, duration = 0.5, amplitude: Partial<ShakeAmounts> = {}): void {
    checkAtLeast('trauma', 'amount', amount, 0);
    const size = overlay('trauma', this.#trauma, amplitude);
    this.#start('trauma', duration, (_age, strength) =>
      this.#wander(size, amount * amount * strength * strength, 10, 5),
    );
  }

  /**
   * Changes how far later calls of {@link trauma} can move the camera at an `amount` of 1. It starts
   * as `{ x: 24, y: 24, rotation: 0.2, zoom: 0.2 }`; pixel art is best with the last two at 0.
   */
  setTraumaParameters(amplitude: Partial<ShakeAmounts>): void {
    this.#trauma = overlay('setTraumaParameters', this.#trauma, amplitude);
  }

  /** A harsh rattle: jumps of up to `amplitude` pixels each way, fading over `duration` seconds. */
  random(amplitude: number, duration: number, options: RandomShakeOptions = {}): void {
    checkAtLeast('random', 'amplitude', amplitude, 0);
    const { frequency } = overlay('random', { frequency: 60 }, options);
    checkPositive('random', 'frequency', frequency);
    // A stream to itself, so that asking for the offset more or less often changes nothing.
    const stream = new Random(this.#random.int(0, 0x7fffffff));
    let jumps = 0;
    let offset: Vec2;
    this.#start('random', duration, (age, strength) => {
      const due = age * Math.min(frequency, TICKS_PER_SECOND) + 1e-9;
      for (; jumps <= due; jumps++) offset = { x: stream.float(-1, 1), y: stream.float(-1, 1) };
      return { x: offset.x * amplitude * strength, y: offset.y * amplitude * strength };
    });
  }

  /**
   * Knocks the camera `amount` pixels towards `angle`, from where it springs back: for recoil, 2 to
   * 8. The spring starts at a frequency of 3 and a bounce of 0.5, and keeps any `tuning` given.
   */
  push(angle: number, amount: number, tuning: SpringTuning = {}): void {
    checkNumber('push', 'angle', angle);
    checkNumber('push', 'amount', amount);
    checkOptions('push', tuning, ['frequency', 'bounce']);
    const way = direction(angle);
    const room = Math.max(0, this.#pushCap - this.#pushedThisTick);
    const { x, y } = limit(way.x * amount, way.y * amount, room);
    this.#springs[0].pull(x, tuning);
    this.#springs[1].pull(y, tuning);
    this.#pushedThisTick += Math.abs(amount);
  }

  /** Sways `amplitude` pixels along `angle`, `frequency` times a second, fading over `duration` seconds. */
  sine(angle: number, amplitude: number, frequency: number, duration: number): void {
    const wave = (cycles: number): number => sin(2 * Math.PI * cycles);
    this.#oscillate('sine', wave, angle, amplitude, frequency, duration);
  }

  /** Like {@link sine}, but jumps between the two ends. Above 30 a second, frames miss jumps. */
  square(angle: number, amplitude: number, frequency: number, duration: number): void {
    const wave = (cycles: number): number => ((cycles + 1e-9) % 1 < 0.5 ? 1 : -1);
    this.#oscillate('square', wave, angle, amplitude, frequency, duration);
  }

  /** Starts a slow, endless drift, or with `false` ends it. It fades in and out over half a second. */
  handheld(enabled = true, options: HandheldOptions = {}): void {
    checkBoolean('handheld', 'enabled', enabled);
    const settings = overlay('handheld', HANDHELD, options);
    if (enabled) this.#handheld = settings;
    this.#handheldOn = enabled;
  }

  /** Ends every shake at once, the handheld drift too. */
  stop(): void {
    this.#bursts = [];
    for (const spring of this.#springs) spring.reset();
    this.#handheldOn = false;
    this.#handheldStrength = 0;
  }

  /** The sum of all shakes at this moment, times {@link intensity}. */
  getEffects(): ShakeAmounts {
    const parts = this.#bursts.map((burst) => {
      const age = this.#ageOf(burst);
      return burst.at(age, 1 - age / burst.duration);
    });
    parts.push({ x: this.#springs[0].x, y: this.#springs[1].x });
    if (this.#handheldStrength > 0) {
      const { frequency } = this.#handheld;
      parts.push(this.#wander(this.#handheld, this.#handheldStrength, frequency, frequency));
    }
    const total = { x: 0, y: 0, rotation: 0, zoom: 0 };
    for (const part of parts) {
      for (const channel of CHANNELS) total[channel] += (part[channel] ?? 0) * this.#intensity;
    }
    return total;
  }

  /** @internal */
  advance(dt = TICK_SECONDS): void {
    this.#tick += dt / TICK_SECONDS;
    this.#pushedThisTick = 0;
    if (this.#bursts.length > 0) {
      this.#bursts = this.#bursts.filter((burst) => this.#ageOf(burst) < burst.duration);
    }
    for (const spring of this.#springs) spring.earlyUpdate(dt);
    const fade = (this.#handheldOn ? 1 : -1) * (dt / HANDHELD_FADE_SECONDS);
    this.#handheldStrength = clamp(this.#handheldStrength + fade, 0, 1);
  }

  /** Made on first use, since `an.camera` is older than `an`. */
  get #random(): Random {
    return (this.#stream ??= new Random(an.random.seed));
  }

  #ageOf(burst: Burst): number {
    return (this.#tick - burst.startTick) / TICKS_PER_SECOND;
  }

  #start(call: string, duration: number, at: Burst['at']): void {
    checkAtLeast(call, 'duration', duration, 0);
    if (duration > 0) this.#bursts.push({ startTick: this.#tick, duration, at });
  }

  #oscillate(
    call: string,
    wave: (cycles: number) => number,
    angle: number,
    amplitude: number,
    frequency: number,
    duration: number,
  ): void {
    checkNumber(call, 'angle', angle);
    checkNumber(call, 'amplitude', amplitude);
    checkPositive(call, 'frequency', frequency);
    const way = direction(angle);
    this.#start(call, duration, (age, strength) => {
      const offset = wave(age * frequency) * amplitude * strength;
      return { x: way.x * offset, y: way.y * offset };
    });
  }

  #wander(size: ShakeAmounts, strength: number, rate: number, zoomRate: number): ShakeAmounts {
    const time = this.#tick / TICKS_PER_SECOND;
    // Each channel has a line of its own through the noise, off the whole numbers where it is 0.
    const noise = (line: number, speed: number): number =>
      strength * this.#random.noise(time * speed + line, line, 0.5);
    return {
      x: size.x * noise(10.3, rate),
      y: size.y * noise(20.7, rate),
      rotation: size.rotation * noise(30.4, rate),
      zoom: size.zoom * noise(40.6, zoomRate),
    };
  }
}

/** A copy of `defaults` with whichever of its numbers `options` gives. */
function overlay<T extends Record<keyof T, number>>(
  call: string,
  defaults: T,
  options: Partial<T>,
): T {
  const keys = Object.keys(defaults) as (keyof T & string)[];
  checkOptions(call, options, keys);
  const merged = { ...defaults };
  for (const key of keys) {
    merged[key] = options[key] ?? defaults[key];
    checkAtLeast(call, key, merged[key], 0);
  }
  return merged;
}
