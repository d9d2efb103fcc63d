import {
  checkAtLeast,
  checkChoice,
  checkFunction,
  checkOptions,
  checkPositive,
  checkWhole,
  reject,
} from '../core/check';
import { GameObject } from '../core/game-object';
import { SLACK } from '../core/time';
import { clamp } from '../math/scalar';
import { Spritesheet } from './spritesheet';

/** `'once'` stays on its last frame, `'loop'` starts again, and `'bounce'` goes back and forth. */
export type AnimationMode = 'once' | 'loop' | 'bounce';

/** How an animation plays. Its steps count from 0, whichever of the sheet's frames they show. */
export interface AnimationOptions {
  /** A name in the object tree. Adding an animation of the same name replaces this one. */
  name?: string;
  /** The sheet's frame for each step, such as `[4, 5, 6, 5]`. @defaultValue all, in order */
  frames?: readonly number[];
  /** Seconds on each step, or a list with one for each. Steps past its end take its first. @defaultValue 0.1 */
  delay?: number | readonly number[];
  /** What happens at the end. @defaultValue `'loop'` */
  mode?: AnimationMode;
  /** By step, what to do on entering it: `{ 2: footstep }`. Step 0 is entered in the first tick. */
  onStep?: Readonly<Record<number, (animation: Animation) => void>>;
  /** Runs at the end, and at each wrap or turn, before the next step is entered. */
  onEnd?: (animation: Animation) => void;
}

/** Steps through the frames of a spritesheet. Add it to an object, and draw it with {@link Layer.animation}. */
export class Animation extends GameObject {
  /** Where its frames come from. */
  readonly sheet: Spritesheet;
  /** Multiplies how fast it plays. */
  speed = 1;
  readonly #frames: readonly number[];
  readonly #delays: readonly number[];
  readonly #options: AnimationOptions;
  #step = 0;
  #direction = 1;
  #elapsed = 0;
  #state: 'playing' | 'stopped' | 'finished' = 'playing';
  /** A step to enter in the next tick that plays. */
  #due: number | undefined = 0;

  /** Makes an animation that plays from the tick after it joins the tree. */
  constructor(sheet: Spritesheet, options: AnimationOptions = {}) {
    checkOptions('Animation', options, ['name', 'frames', 'delay', 'mode', 'onStep', 'onEnd']);
    super({ name: options.name });
    if (!(sheet instanceof Spritesheet))
      reject('Animation', 'sheet', 'a spritesheet, from an.spritesheet', sheet);
    const {
      frames = [...Array(sheet.frames).keys()],
      delay = 0.1,
      mode = 'loop',
      onStep = {},
      onEnd,
    } = options;
    if (!Array.isArray(frames) || frames.length === 0)
      reject('Animation', 'frames', 'a list of at least one frame', frames);
    for (const frame of frames) checkWhole('Animation', 'each frame', frame, 0, sheet.frames - 1);
    const delays = [delay].flat();
    this.#delays = frames.map((_, step) => delays[step] ?? delays[0]);
    for (const each of this.#delays) checkPositive('Animation', 'delay', each);
    checkChoice('Animation', 'mode', mode, ['once', 'loop', 'bounce']);
    for (const [step, callback] of Object.entries(onStep)) {
      checkWhole('Animation', 'each step in onStep', Number(step), 0, frames.length - 1);
      checkFunction('Animation', `onStep[${step}]`, callback);
    }
    if (onEnd !== undefined) checkFunction('Animation', 'onEnd', onEnd);
    this.sheet = sheet;
    this.#frames = [...frames];
    this.#options = { mode, onStep, onEnd };
  }

  /** How far along it is, from 0. */
  get step(): number {
    return this.#step;
  }

  /** The sheet's frame that it shows now. */
  get frame(): number {
    return this.#frames[this.#step];
  }

  /** False once it is stopped or finished. */
  get playing(): boolean {
    return this.#state === 'playing';
  }

  /** Whether a `'once'` animation has reached its end. */
  get finished(): boolean {
    return this.#state === 'finished';
  }

  /** Carries on from where it stopped, or starts again if it has finished. */
  play(): void {
    if (this.finished) this.reset();
    this.#state = 'playing';
  }

  /** Holds the current frame. */
  stop(): void {
    if (this.playing) this.#state = 'stopped';
  }

  /** Plays from the start. */
  reset(): void {
    this.#step = this.#elapsed = 0;
    this.#direction = 1;
    this.#state = 'playing';
    this.#due = 0;
  }

  /** Jumps to a step, or the nearest one that there is, and runs its callback. */
  setStep(step: number): void {
    if (!Number.isInteger(step)) reject('setStep', 'step', 'a whole number', step);
    if (this.finished) this.#state = 'stopped';
    this.#elapsed = 0;
    this.#enter(clamp(step, 0, this.#frames.length - 1));
  }

  /** @internal */
  earlyUpdate(dt: number): void {
    if (!this.playing) return;
    checkAtLeast('Animation', 'speed', this.speed, 0);
    if (this.#due !== undefined) this.#enter(this.#due);
    this.#elapsed += dt * this.speed;
    while (this.playing && !this.dead && this.#elapsed >= this.#delays[this.#step] - SLACK) {
      this.#elapsed -= this.#delays[this.#step];
      this.#advance();
    }
  }

  #advance(): void {
    const { mode, onEnd } = this.#options;
    const last = this.#frames.length - 1;
    const from = this.#step;
    const next = from + this.#direction;
    if (next >= 0 && next <= last) return this.#enter(next);

    if (mode === 'once') this.#state = 'finished';
    if (mode === 'bounce') this.#direction *= -1;
    onEnd?.(this);
    // The callback may have stopped it, or sent it elsewhere.
    if (mode === 'once' || this.dead || this.#step !== from) return;
    this.#due = mode === 'loop' ? 0 : clamp(from + this.#direction, 0, last);
    if (this.playing) this.#enter(this.#due);
  }

  #enter(step: number): void {
    this.#step = step;
    this.#due = undefined;
    this.#options.onStep?.[step]?.(this);
  }
}
