import { frameAt } from '../../replay/frame-at';
import { MAX_REPLAY_TICKS, type Replay } from '../../replay/replay';
import { hashedTicks, type Tape } from '../../replay/tape';
import { KEPT_TICKS, type Footage } from '../footage';
import type { Simulator } from './simulator';
import { stretchOf } from './stretch';

/** Runs ahead of the playhead, unseen, for what only the future can tell: traces, and a replay's hashes. */
export class Scout {
  /** Whether the run has traces. */
  traced = false;
  /** Lets it set out before the first trace is seen. */
  expectsTraces = false;
  /** How far any of the run's simulations has gone. */
  #known = 0;
  /** The last tick before the script breaks. */
  #limit = Infinity;
  #simulator: Simulator | undefined;

  constructor(
    private readonly tape: Tape,
    private readonly hire: () => Simulator,
  ) {}

  /** Hears of every simulation's footage. Returns whether it makes a trace longer. */
  note({ tick, traces }: Footage): boolean {
    const isNew = tick > this.#known;
    this.#known = Math.max(this.#known, tick);
    this.traced ||= traces.length > 0;
    if (this.#simulator?.tick === this.tape.length) this.#dismiss();
    return isNew && traces.length > 0;
  }

  /** Whether the traces ahead of a tick are known. If not, it goes to find them. */
  findTraces(tick: number, last: number): boolean {
    const goal = Math.min(last, tick + KEPT_TICKS);
    const isWanted = (this.traced || this.expectsTraces) && goal > Math.max(tick, this.#known);
    return !isWanted || this.#reach(goal);
  }

  /** The recording, once it has every hash up to `last`. Until then, it goes to find them. */
  findReplay(moment: number, last: number): Replay | undefined {
    const { tape } = this;
    const end = Math.min(tape.length, MAX_REPLAY_TICKS);
    const missing = hashedTicks(end).findLast((at) => at <= last && !tape.hasHash(at));
    if (missing !== undefined && !this.#reach(missing)) return undefined;
    return { ...tape.toReplay(end), moment: frameAt(moment, end) };
  }

  /** The recording has changed after this tick. */
  cut(tick: number): void {
    this.#known = Math.min(this.#known, tick);
    this.#limit = Infinity;
    this.#dismiss();
  }

  /** Returns whether it has got there, or as far as it ever will. */
  #reach(tick: number): boolean {
    if (tick > this.#limit) return true;
    const simulator = (this.#simulator ??= this.hire());
    if (simulator.fault) {
      this.#limit = simulator.tick;
      this.#dismiss();
      return true;
    }
    if (!simulator.busy && simulator.tick < tick)
      simulator.advance(stretchOf(this.tape, simulator.tick, tick));
    return simulator.tick >= tick;
  }

  #dismiss(): void {
    this.#simulator?.end();
    this.#simulator = undefined;
  }
}
