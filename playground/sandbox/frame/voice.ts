import type { Devices } from '../../../engine/host/devices';
import type { Watch } from '../../inspector/probe/watch';
import { appendLine, pauseAfter, type ConsoleLine } from '../../runtime/console-lines';
import type { RunEvent } from '../protocol';
import type { Display } from './display';
import type { Report, Simulator } from './simulator';

/** Lines that are printed together arrive one by one, and the page redraws its console for each batch. */
const CONSOLE_GATHER_MS = 20;

export interface VoiceHost {
  devices: Pick<Devices, 'claimed'>;
  display: Pick<Display, 'outline'>;
  emit(event: RunEvent): void;
}

/** What a run says of itself. Only one of its simulations is heard at a time, so nothing is said twice. */
export class Voice {
  #speaker: Simulator | undefined;
  #watch: Watch | undefined;
  #onStage = false;
  #claims: string[] = [];
  #lines: ConsoleLine[] = [];
  #nextBatchAt = 0;
  readonly #said = new Map<string, string>();

  constructor(
    private readonly host: VoiceHost,
    private readonly soundBytes: () => number,
  ) {}

  takeStage(): void {
    this.#onStage = true;
    this.claim(this.#claims);
  }

  setWatch(watch: Watch | undefined): void {
    this.#watch = watch;
    if (!watch) this.host.display.outline(undefined);
    this.#speaker?.watch(watch);
  }

  /** The page's console and controls become those of this simulation. */
  use(simulator: Simulator): void {
    const before = this.#speaker;
    if (simulator === before) return;
    this.#speaker = simulator;
    this.#lines = [];
    if (this.#watch) {
      before?.watch(undefined);
      simulator.watch(this.#watch);
    }
    if (before) this.host.emit({ type: 'console', lines: [...simulator.lines], replace: true });
    for (const report of Object.values(simulator.panel)) this.pass(simulator, report, true);
  }

  /** Outlines lie over the picture, so they count only if the simulation `isShown`. */
  pass(simulator: Simulator, report: Report, isShown: boolean): void {
    if (simulator !== this.#speaker) return;
    const { display, emit } = this.host;
    switch (report.type) {
      case 'console':
        return this.print(report.lines);
      case 'claims':
        return this.claim(report.controls);
      case 'stats':
        return emit({ ...report, soundBytes: this.soundBytes() });
      case 'outlines':
        return this.#watch && isShown ? display.outline(report.outlines) : undefined;
      default:
        return emit(report);
    }
  }

  claim(controls: string[]): void {
    this.#claims = controls;
    if (this.#onStage) this.host.devices.claimed = new Set(controls);
    this.sayIfNew({ type: 'claims', controls });
  }

  sayIfNew(event: RunEvent): void {
    const text = JSON.stringify(event);
    if (this.#said.get(event.type) === text) return;
    this.#said.set(event.type, text);
    this.host.emit(event);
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
    this.host.emit({ type: 'console', lines: this.#lines.splice(0) });
  }
}
