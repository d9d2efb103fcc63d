import type { Watch } from '../../inspector/probe/watch';
import { appendLine, pauseAfter, type ConsoleLine } from '../../runtime/console-lines';
import type { RunEvent } from '../protocol';
import type { Report, Simulator } from './simulator';

/** Lines that are printed together arrive one by one, and the page redraws its console for each batch. */
const CONSOLE_GATHER_MS = 20;

/** What a run tells the page. Only one of its simulations is heard at a time, so nothing is said twice. */
export class Voice {
  speaker: Simulator | undefined;
  #watch: Watch | undefined;
  #lines: ConsoleLine[] = [];
  #nextBatchAt = 0;
  readonly #said = new Map<string, string>();

  constructor(private readonly emit: (event: RunEvent) => void) {}

  get watched(): boolean {
    return this.#watch !== undefined;
  }

  setWatch(watch: Watch | undefined): void {
    this.#watch = watch;
    this.speaker?.watch(watch);
  }

  /** The page's console and controls become those of this simulation. */
  use(simulator: Simulator): void {
    const before = this.speaker;
    if (simulator === before) return;
    this.speaker = simulator;
    this.#lines = [];
    if (this.#watch) {
      before?.watch(undefined);
      simulator.watch(this.#watch);
    }
    if (before) this.emit({ type: 'console', lines: [...simulator.lines], replace: true });
    for (const report of Object.values(simulator.panel)) this.sayIfNew(report);
  }

  pass(report: Report & { type: 'console' | 'controls' | 'claims' }): void {
    if (report.type === 'console') this.print(report.lines);
    else this.sayIfNew(report);
  }

  sayIfNew(event: RunEvent): void {
    const text = JSON.stringify(event);
    if (this.#said.get(event.type) === text) return;
    this.#said.set(event.type, text);
    this.emit(event);
  }

  /** Has all that does not change be said once more. */
  forget(): void {
    this.#said.clear();
  }

  print(lines: ConsoleLine[]): void {
    const wait = Math.max(CONSOLE_GATHER_MS, this.#nextBatchAt - performance.now());
    if (this.#lines.length === 0) setTimeout(() => this.flush(), wait);
    for (const line of lines) appendLine(this.#lines, line);
  }

  flush(): void {
    if (this.#lines.length === 0) return;
    this.#nextBatchAt = performance.now() + pauseAfter(this.#lines);
    this.emit({ type: 'console', lines: this.#lines.splice(0) });
  }
}
