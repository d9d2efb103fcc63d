import type { Simulation } from '../../engine/core/simulation';
import type { PanelControl } from '../../engine/ui/panel';
import type { Problem } from '../compiler/program';
import {
  appendLine,
  MAX_CONSOLE_LINES,
  MAX_TEXT_LENGTH,
  pauseAfter,
  type ConsoleLine,
} from '../runtime/console-lines';
import { shortened } from '../runtime/rows';
import { MAX_CHOICES, type SimulationToFrame } from './protocol';

/** A script may hang at any moment, so a whole console's worth goes out at once before the pace applies. */
const CONSOLE_BURST_MS = MAX_CONSOLE_LINES * pauseAfter([]);

/** The simulation worker's voice: it sends console lines in batches, and other state when it changes. */
export class Reporter {
  #lines: ConsoleLine[] = [];
  /** Each batch sent pushes this on. A batch is held back while it is far in the future. */
  #paidUntil = -Infinity;
  readonly #sent = new Map<string, string>();

  constructor(
    private readonly post: (message: SimulationToFrame, transfer: Transferable[]) => void,
    private readonly now: () => number,
  ) {}

  /** A line goes out at once unless many have lately, so what is printed just before a hang is seen. */
  print(line: Omit<ConsoleLine, 'count'>): void {
    appendLine(this.#lines, { ...line, text: fitted(line.text), count: 1 });
    this.#sendLinesIfDue();
  }

  send(message: SimulationToFrame, transfer: Transferable[] = []): void {
    this.post(message, transfer);
  }

  flush(simulation: Simulation): void {
    this.#sendLinesIfDue();
    const { controls } = simulation.engine.panel;
    controls.forEach(checkFits);
    this.#sendIfChanged({ type: 'controls', controls });
    this.#sendIfChanged({ type: 'claims', controls: [...simulation.claimedControls()] });
  }

  rest(simulation: Simulation): void {
    this.#sendLines();
    this.send({ type: 'rested', hash: simulation.hash() });
  }

  fail({ message, stack }: Problem): void {
    this.#sendLines();
    this.send({ type: 'error', message: fitted(message), stack });
  }

  #sendLinesIfDue(): void {
    if (this.#paidUntil - this.now() < CONSOLE_BURST_MS) this.#sendLines();
  }

  #sendLines(): void {
    if (this.#lines.length === 0) return;
    this.send({ type: 'console', lines: this.#lines });
    this.#paidUntil = Math.max(this.#paidUntil, this.now()) + pauseAfter(this.#lines);
    this.#lines = [];
  }

  #sendIfChanged(message: SimulationToFrame): void {
    const text = JSON.stringify(message);
    if (this.#sent.get(message.type) !== text) this.send(message);
    this.#sent.set(message.type, text);
  }
}

/** Unlike a line, a control cannot be cut short, since its value must find its way back. */
function checkFits(control: PanelControl): void {
  const choices = control.kind === 'choice' ? control.choices : [];
  if (choices.length > MAX_CHOICES)
    throw new RangeError(`tune: ${control.name} can have at most ${MAX_CHOICES} choices`);
  if (
    control.name.length > MAX_TEXT_LENGTH ||
    choices.some(({ length }) => length > MAX_TEXT_LENGTH)
  )
    throw new RangeError(`tune: a name or a choice can have at most ${MAX_TEXT_LENGTH} characters`);
}

function fitted(text: string): string {
  return shortened(text, MAX_TEXT_LENGTH);
}
