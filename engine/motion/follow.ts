import { checkAtLeast, checkNumbers, checkOptions, reject } from '../core/check';
import { an } from '../core/current';
import { GameObject } from '../core/game-object';
import { toPoint } from '../math/geometry/shapes';
import { clamp, lerpDt } from '../math/scalar';
import { length, type Vec2 } from '../math/vector';

/** Options of {@link Camera.follow}. One that is left out keeps its last value. */
export interface FollowOptions {
  /** The fraction of the way to the target that is covered in `lerpTime`. 1 locks on. @defaultValue 0.9 */
  lerp?: number;
  /** In seconds: 0.2 is tight and 1 is lazy. @defaultValue 0.5 */
  lerpTime?: number;
  /**
   * Aims at where the target will be in this many seconds. At the default pace, 0.22 keeps a moving
   * target centred, and more shows what lies ahead of it. @defaultValue 0
   */
  lead?: number;
  /** World pixels to aim to the right of the target. @defaultValue 0 */
  offsetX?: number;
  /** World pixels to aim below the target. @defaultValue 0 */
  offsetY?: number;
  /** A box round the centre, in world pixels, in which the target moves freely. @defaultValue `[0, 0]` */
  deadZone?: readonly [width: number, height: number];
}

const STILL: Vec2 = { x: 0, y: 0 };

/** Moves a camera after its target. */
export class Follower {
  target: Vec2 | undefined;
  #settings: Required<FollowOptions> = {
    lerp: 0.9,
    lerpTime: 0.5,
    lead: 0,
    offsetX: 0,
    offsetY: 0,
    deadZone: [0, 0],
  };
  #lastPlace = STILL;
  #lastMeasure = STILL;
  #velocity = STILL;

  follow(target: Vec2 | undefined, options: FollowOptions): void {
    checkOptions('follow', options, Object.keys(this.#settings));
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const settings = { ...this.#settings, ...Object.fromEntries(given) };
    checkSettings(settings);
    if (target !== undefined && target !== this.target) this.#forgetMotion('follow', target);
    this.#settings = settings;
    this.target = target;
  }

  advance(camera: Vec2, cameraDt: number): void {
    const target = this.#livingTarget();
    if (!target) return;
    // A target that is exempt from slow motion must not outrun its camera.
    const targetDt = target instanceof GameObject ? an.clock.dtOf(target) : cameraDt;
    const dt = Math.max(cameraDt, targetDt);
    const place = toPoint('follow', 'target', target);
    this.#measureVelocity(place, targetDt);

    const { lerp, lerpTime, lead, offsetX, offsetY, deadZone } = this.#settings;
    const approach = (from: number, aim: number, slack: number): number =>
      lerpDt(lerp, lerpTime, dt, from, clamp(from, aim - slack / 2, aim + slack / 2));
    camera.x = approach(camera.x, place.x + offsetX + this.#velocity.x * lead, deadZone[0]);
    camera.y = approach(camera.y, place.y + offsetY + this.#velocity.y * lead, deadZone[1]);
  }

  snap(camera: Vec2): void {
    const target = this.#livingTarget();
    if (!target) return;
    this.#forgetMotion('snapToTarget', target);
    camera.x = target.x + this.#settings.offsetX;
    camera.y = target.y + this.#settings.offsetY;
  }

  #livingTarget(): Vec2 | undefined {
    if (this.target instanceof GameObject && this.target.dead) this.target = undefined;
    return this.target;
  }

  #forgetMotion(call: string, target: Vec2): void {
    this.#lastPlace = toPoint(call, 'target', target);
    this.#lastMeasure = this.#velocity = STILL;
  }

  /** Goes by how it really moved, so that it needs no collider and a wall stops the lead too. */
  #measureVelocity(place: Vec2, dt: number): void {
    const [from, last] = [this.#lastPlace, this.#lastMeasure];
    this.#lastPlace = place;
    if (dt === 0) return;
    const measure = { x: (place.x - from.x) / dt, y: (place.y - from.y) / dt };
    // The slower of two ticks, so that a teleport is not taken for speed.
    this.#velocity = length(measure.x, measure.y) < length(last.x, last.y) ? measure : last;
    this.#lastMeasure = measure;
  }
}

function checkSettings(settings: Required<FollowOptions>): void {
  const { lerp, lerpTime, deadZone, ...numbers } = settings;
  checkNumbers('follow', numbers);
  checkAtLeast('follow', 'lerp', lerp, 0);
  if (lerp > 1) reject('follow', 'lerp', 'at most 1', lerp);
  checkAtLeast('follow', 'lerpTime', lerpTime, 0);
  if (!Array.isArray(deadZone)) reject('follow', 'deadZone', '[width, height]', deadZone);
  checkAtLeast('follow', "the dead zone's width", deadZone[0], 0);
  checkAtLeast('follow', "the dead zone's height", deadZone[1], 0);
}
