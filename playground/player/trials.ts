import type { Problem } from '../compiler/program';
import type { Origin, PageToFrame, RunEvent, RunSpec } from '../sandbox/protocol';
import { changesFor, initialView, type PlayerView } from './view';

/** How long a newer edit waits for the trial before it: longer in a game whose trials are slow. */
export const PATIENCE_MS = 600;
const MOST_PATIENCE_MS = 3000;

export interface TrialHost {
  /** The project as it now is, ready to run. */
  prepare(): Promise<{ spec: RunSpec } | { problem: Problem }>;
  nextRun(): number;
  origin(): Origin;
  send(message: PageToFrame): void;
  /** How far the oldest trial has got, from 0 to 1. */
  onProgress(progress: number): void;
  onFailed(problem: Problem): void;
  /** Returns whether the run was taken on. If not, the project is tried again. */
  onProven(trial: Readonly<Trial>): boolean;
}

export interface Trial {
  run: number;
  spec: RunSpec;
  origin: Origin;
  startedAt: number;
  /** What the player would show of it. */
  view: PlayerView;
}

/**
 * Runs edits out of sight. One trial runs at a time, so that a drag shows steady updates. A slow one
 * may be hung or may be a large game's, so it carries on while the newest edit runs beside it.
 */
export class Trials {
  /** At most two, the older first. */
  readonly #live: Trial[] = [];
  #due = false;
  #preparing: Promise<unknown> | undefined;
  #patienceMs = PATIENCE_MS;
  #patience: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: TrialHost) {}

  /** Whether an edit is on its way. */
  get busy(): boolean {
    return this.#due || this.#preparing !== undefined || this.#live.length > 0;
  }

  request(): void {
    this.#due = true;
    void this.#startIfDue();
  }

  cancel(): void {
    this.#due = false;
    this.#preparing = undefined;
    this.#dropFirst(this.#live.length);
  }

  receive(run: number, event: RunEvent): void {
    const index = this.#live.findIndex((trial) => trial.run === run);
    const trial = this.#live[index];
    if (!trial) return;
    trial.view = { ...trial.view, ...changesFor(event, trial.view) };
    const { problem } = trial.view;
    if (problem) {
      this.#dropFirst(index + 1);
      this.#fail(problem);
    } else if (event.type !== 'proven') {
      if (event.type === 'seeking' && index === 0) this.host.onProgress(event.progress);
      return;
    } else if (this.host.onProven(trial)) {
      const took = performance.now() - trial.startedAt;
      this.#patienceMs = Math.min(Math.max(PATIENCE_MS, 1.5 * took), MOST_PATIENCE_MS);
      this.#live.splice(index, 1);
      this.#dropFirst(index);
    } else {
      this.#dropFirst(this.#live.length);
      this.#due = true;
    }
    void this.#startIfDue();
  }

  async #startIfDue(): Promise<void> {
    if (!this.#due || this.#preparing || this.#patience !== undefined) return;
    this.#due = false;
    const preparing = (this.#preparing = this.host.prepare());
    const outcome = await preparing;
    if (this.#preparing !== preparing) return;
    this.#preparing = undefined;
    if ('problem' in outcome) {
      this.#dropFirst(this.#live.length);
      this.#fail(outcome.problem);
      return this.#startIfDue();
    }
    for (const younger of this.#live.splice(1)) this.#drop(younger);
    this.#live.push(this.#launch(outcome.spec));
    this.#patience = setTimeout(() => {
      this.#patience = undefined;
      void this.#startIfDue();
    }, this.#patienceMs);
  }

  #launch(spec: RunSpec): Trial {
    const [run, origin] = [this.host.nextRun(), this.host.origin()];
    this.host.send({ type: 'try', run, spec, origin });
    return {
      run,
      spec,
      origin,
      startedAt: performance.now(),
      view: initialView({ title: '', ...spec }),
    };
  }

  /** A fault in code that has since been changed again is not worth telling. */
  #fail(problem: Problem): void {
    if (!this.busy) this.host.onFailed(problem);
  }

  #dropFirst(count: number): void {
    for (const trial of this.#live.splice(0, count)) this.#drop(trial);
    if (this.#live.length > 0) return;
    clearTimeout(this.#patience);
    this.#patience = undefined;
  }

  #drop({ run }: Trial): void {
    this.host.send({ type: 'drop', run });
  }
}
