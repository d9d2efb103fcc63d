import { Assets } from '../assets/assets';
import type { Mix } from '../audio/mix';
import type { Frame } from '../graphics/frame';
import { hashFrame } from '../graphics/hash-frame';
import type { InputEvent } from '../input/events';
import type { Box2DModule } from '../physics/box2d';
import type { TuningValues } from '../ui/panel';
import { makeCurrent } from './current';
import { Engine } from './engine';
import { Hasher, type HasherState } from './hash';
import { internal } from './internal';
import { TICK_SECONDS, TICKS_PER_FRAME } from './time';

/** What a script's main file may export. */
export interface Script {
  /** Runs in every tick, after physics and before the object tree. */
  update?: (dt: number) => void;
  /** Runs after every second tick, and takes charge of rendering and showing layers. */
  draw?: () => void;
}

export interface SimulationOptions {
  box2d: Box2DModule;
  seed?: number;
  tuning?: TuningValues;
  assets?: Assets;
}

/**
 * One run of a game: a pure function of its script, its seed and the input it is fed. It reads no
 * clock or device, and draws only into lists of commands.
 */
export class Simulation {
  readonly engine: Engine;
  #script: Script = {};

  constructor({ box2d, seed = 1, tuning = {}, assets = new Assets() }: SimulationOptions) {
    this.engine = new Engine(box2d, seed, tuning, assets);
  }

  get tick(): number {
    return this.engine.tick;
  }

  /** Runs a script's top level, as tick 0. */
  load(main: () => Script | void): void {
    makeCurrent(this.engine);
    this.#script = main() ?? {};
    this.engine.tree.cleanUp();
  }

  /** Runs one tick, which starts with these events. An error in the script is thrown on. */
  step(events: readonly InputEvent[] = []): void {
    const { engine } = this;
    const { clock, graphics, tree } = engine;
    const devices = engine.input[internal];
    makeCurrent(engine);
    (engine as { tick: number }).tick++;
    graphics.compositor.beginTick();
    clock.beginTick();
    tree.beginTick(engine.timer, engine.camera);
    engine.audio[internal].beginTick();
    const dt = TICK_SECONDS * clock.current;

    devices.beginTick(events);
    for (const event of events) engine.panel.apply(event);
    engine.physics[internal].step(dt);
    this.#script.update?.(dt);
    tree.runPhases(clock);
    tree.cleanUp();

    if (engine.tick % TICKS_PER_FRAME === 0) {
      devices.drawing = true;
      graphics.compositor.compose(this.#script.draw?.bind(this.#script));
      devices.drawing = false;
      tree.cleanUp();
      engine.traces.sample();
    }
  }

  /** The picture of the last tick, which must be an even one. It shares nothing with the run. */
  frame(): Frame {
    return this.engine.graphics.frame();
  }

  /**
   * Runs ticks, the first of which starts with `events`, and returns what a renderer needs: the last
   * frame, after whatever earlier ones left on persistent layers. `enough` can end it after a frame.
   */
  advance(
    ticks: number,
    events: readonly InputEvent[] = [],
    enough = (): boolean => false,
  ): Frame[] {
    const frames: Frame[] = [];
    for (let done = 1; done <= ticks; done++) {
      this.step(done === 1 ? events : []);
      const stop = enough();
      if (this.tick % TICKS_PER_FRAME !== 0) continue;
      const { lateMark } = this.engine.graphics.compositor;
      if (lateMark) frames.push(lateMark);
      if (stop || done === ticks) break;
      const lasting = this.engine.graphics.lastingFrame();
      if (lasting) frames.push(lasting);
    }
    return [...frames, this.frame()];
  }

  /** What should be sounding after the last tick. It shares nothing with the run. */
  mix(): Mix {
    return this.engine.audio[internal].mix();
  }

  /** Identifies the last tick by what was drawn in it, the bodies and the random state. */
  hash(): string {
    return hashFrame(this.hashStart(), this.engine.graphics.snapshot());
  }

  /** The part of the hash that the last tick's frame does not hold. */
  hashStart(): HasherState {
    const hasher = new Hasher();
    this.engine.physics[internal].hashInto(hasher);
    this.engine.random.hashInto(hasher);
    return hasher.state;
  }

  /** The controls that the script has bound or asked about, which a host keeps from the page. */
  claimedControls(): ReadonlySet<string> {
    return this.engine.input[internal].claimed;
  }

  /** Frees the physics world. The simulation cannot be used afterwards. */
  dispose(): void {
    this.engine.physics[internal].dispose();
  }
}
