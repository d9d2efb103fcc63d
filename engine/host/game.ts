import type { GameFiles } from '../assets/assets';
import { describe, reject } from '../core/check';
import { makeCurrent } from '../core/current';
import type { Simulation } from '../core/simulation';
import { TICKS_PER_FRAME } from '../core/time';
import type { Frame } from '../graphics/frame';
import type { Renderer } from '../graphics/renderer/renderer';
import type { InputEvent, TuningValue } from '../input/events';
import { Devices } from './devices';
import { FrameClock } from './frame-clock';
import { Framing } from './framing';
import { SoundOutput } from './sound-output';
import { Speaker } from './speaker';

/** @internal */
export interface GameParts {
  canvas: HTMLCanvasElement;
  fit: HTMLElement | undefined;
  simulation: Simulation;
  renderer: Renderer;
  files: GameFiles;
  onError: (error: unknown) => void;
}

/** A game that is running on a canvas of your own page. Get one from {@link start}. */
export class Game {
  readonly #parts: GameParts;
  readonly #devices: Devices;
  readonly #framing: Framing;
  readonly #output = new SoundOutput();
  readonly #speaker: Speaker;
  readonly #events: InputEvent[] = [];
  #clock = new FrameClock();
  #state: 'playing' | 'paused' | 'failed' | 'disposed' = 'paused';
  #drawing = false;
  #shown: Frame | undefined;
  #animation = 0;

  /** @internal */
  constructor(parts: GameParts) {
    const { canvas, fit, files } = parts;
    const binaries = Object.entries(files).filter(
      (file): file is [string, Uint8Array] => typeof file[1] !== 'string',
    );
    this.#parts = parts;
    this.#devices = new Devices(canvas, canvas);
    this.#framing = new Framing(canvas, fit);
    this.#speaker = new Speaker(Object.fromEntries(binaries), console.warn, this.#output);
    this.#output.listen(canvas);
  }

  /** The number of the last tick that ran. */
  get tick(): number {
    return this.#parts.simulation.tick;
  }

  /** False while it is paused, and after an error. */
  get playing(): boolean {
    return this.#state === 'playing';
  }

  /** Whether its sound is off. Either way it is silent until the player clicks or types in it. */
  get muted(): boolean {
    return this.#output.muted;
  }

  set muted(muted: boolean) {
    this.#output.muted = muted;
  }

  /** Carries on after a pause. */
  play(): void {
    if (this.#state !== 'paused') return;
    this.#state = 'playing';
    this.#clock = new FrameClock();
    this.#devices.resume();
    this.#animation = requestAnimationFrame(this.#onAnimationFrame);
  }

  /** Stops time, and keeps the picture. */
  pause(): void {
    if (this.#state === 'playing') this.#stop('paused');
  }

  /** Sets one of the script's `tune` controls, or with no value pushes its button, in the next tick. */
  tune(name: string, value?: TuningValue): void {
    const control = this.#alive('tune').engine.panel.controls.find((each) => each.name === name);
    if (!control) throw new Error(`tune: the script has no control named ${describe(name)}`);
    const wanted = control.kind === 'button' ? 'undefined' : typeof control.initial;
    if (typeof value !== wanted)
      reject('tune', name, wanted === 'undefined' ? 'given no value' : `a ${wanted}`, value);
    this.#events.push(value === undefined ? { type: 'push', name } : { type: 'tune', name, value });
  }

  /** Calls a function with this game as `an`, for the page's own event handlers when it has several games. */
  call<Result>(action: () => Result): Result {
    makeCurrent(this.#alive('call').engine);
    return action();
  }

  /** Identifies the last tick, as `anchor run` does. */
  hash(): string {
    return this.#alive('hash').hash();
  }

  /** Ends the game, and frees what it holds. The canvas can then take another. */
  dispose(): void {
    if (this.#state === 'disposed') return;
    this.#stop('disposed');
    const { renderer, simulation } = this.#parts;
    const held = [this.#devices, this.#framing, this.#speaker, this.#output, renderer];
    for (const part of held) part.dispose();
    // The script itself may be calling, from the middle of a tick.
    queueMicrotask(() => simulation.dispose());
  }

  /** @internal */
  async advance(ticks = TICKS_PER_FRAME): Promise<void> {
    const { simulation, renderer } = this.#parts;
    const devices = this.#devices;
    const events = [...this.#events.splice(0), ...devices.take()];
    const frames = simulation.advance(ticks, events, () => !this.playing);
    if (this.#state === 'disposed') return;
    const frame = frames[frames.length - 1];
    const { screen } = frame;
    devices.screen = screen;
    devices.claimed = simulation.claimedControls();
    this.#framing.update(screen, devices.usesPointer);
    if (this.playing) this.#speaker.play(simulation.mix());
    await renderer.draw(frames);
    if (this.#shown) simulation.engine.graphics.recycle(this.#shown);
    this.#shown = frame;
  }

  readonly #onAnimationFrame = (now: number): void => {
    this.#animation = requestAnimationFrame(this.#onAnimationFrame);
    const ticks = this.#drawing ? 0 : this.#clock.ticksDue(now);
    if (ticks === 0) return;
    this.#drawing = true;
    this.advance(ticks).then(
      () => (this.#drawing = false),
      (error: unknown) => {
        if (this.#state !== 'disposed') this.#stop('failed');
        this.#parts.onError(error);
      },
    );
  };

  #stop(state: 'paused' | 'failed' | 'disposed'): void {
    this.#state = state;
    cancelAnimationFrame(this.#animation);
    this.#speaker.pause();
  }

  #alive(call: string): Simulation {
    if (this.#state === 'disposed') throw new Error(`${call}: this game has been disposed of`);
    return this.#parts.simulation;
  }
}
