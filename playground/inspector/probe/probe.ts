import type { Engine } from '../../../engine/core/engine';
import { internal } from '../../../engine/core/internal';
import { note, toRow } from '../../runtime/rows';
import type { Run } from '../../runtime/run';
import type { RunStats, SimulationToFrame } from '../../sandbox/protocol';
import type { ObjectSource } from './open-rows';
import { outlinesOf } from './outlines';
import { SAMPLE_MS, type ObjectsWatch, type Watch } from './watch';

export interface ProbeHost {
  send(message: SimulationToFrame): void;
  /** Real time, in milliseconds. */
  now(): number;
  physicsBytes(): number;
}

/** The inspector's end in the simulation worker. It reads a run between ticks, and only reads. */
export class Probe {
  readonly #objects: ObjectSource;
  readonly #engine: Engine;
  #watch: Watch | undefined;
  #reportedAt = -Infinity;
  /** Since the last report. `worst` is the mean tick of the slowest frame. */
  #timed = { ticks: 0, ms: 0, worst: 0 };
  #times = { tickMs: 0, worstTickMs: 0 };

  constructor(
    run: Run,
    objects: ObjectSource,
    private readonly host: ProbeHost,
    watch: Watch | undefined,
  ) {
    this.#watch = watch;
    this.#objects = objects;
    this.#engine = run.simulation.engine;
  }

  setWatch(watch: Watch | undefined): void {
    this.#watch = watch;
    this.report();
  }

  afterTicks(ticks: number, ms: number): void {
    const watch = this.#watch;
    const timed = this.#timed;
    this.#timed = {
      ticks: timed.ticks + ticks,
      ms: timed.ms + ms,
      worst: Math.max(timed.worst, ms / ticks),
    };
    if (!watch) return;
    if (this.host.now() - this.#reportedAt >= SAMPLE_MS) this.report();
    else if (watch.colliders || watch.objects) this.#sendOutlines(watch);
  }

  /** Sends all that is watched, now. */
  report(): void {
    const watch = this.#watch;
    if (!watch) return;
    this.#reportedAt = this.host.now();
    this.#attempt(() => this.host.send({ type: 'stats', stats: this.#stats() }));
    if (watch.objects) this.#sendObjects(watch.objects);
    this.#sendOutlines(watch);
  }

  #stats(): RunStats {
    const { tick, physics, graphics } = this.#engine;
    const { ticks, ms, worst } = this.#timed;
    const bodies = [...physics[internal].bodies];
    if (ticks > 0) this.#times = { tickMs: ms / ticks, worstTickMs: worst };
    this.#timed = { ticks: 0, ms: 0, worst: 0 };
    return {
      ...this.#times,
      tick,
      objects: this.#objects.count,
      bodies: bodies.length,
      awake: bodies.filter(({ type, native }) => type !== 'static' && native.IsAwake()).length,
      commands: graphics.compositor.layers.reduce((sum, { list }) => sum + list.count(), 0),
      physicsBytes: this.host.physicsBytes(),
    };
  }

  #sendObjects(watch: ObjectsWatch): void {
    if (this.#attempt(() => this.host.send({ type: 'objects', ...this.#objects.read(watch) })))
      return;
    const tree = [{ ...toRow(note('An open object cannot be read.'), 0), id: 'unread' }];
    this.host.send({ type: 'objects', tree, title: '', fields: [] });
  }

  #sendOutlines({ colliders, objects }: Watch): void {
    this.#attempt(() => {
      const outlines = outlinesOf(this.#engine, colliders, objects && this.#objects.marked);
      this.host.send({ type: 'outlines', outlines });
    });
  }

  /** A script can leave anything anywhere, and looking at it must not be what stops the game. */
  #attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch {
      return false;
    }
  }
}
