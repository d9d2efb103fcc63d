import type { Devices } from '../../../engine/host/devices';
import type { InputEvent } from '../../../engine/input/events';
import type { Tape } from '../../replay/tape';
import { lettingGo, takesOver } from './handover';

/** The reader's input, from the devices and from the page's sliders and buttons, on its way to a tape. */
export class Controls {
  #waiting: InputEvent[] = [];

  constructor(private readonly devices: Pick<Devices, 'take' | 'resume' | 'claimed'>) {}

  add(event: InputEvent): void {
    this.#waiting.push(event);
  }

  /** A button was pushed for the moment that was shown, but a slider stays where it was put. */
  leaveMoment(): void {
    this.#waiting = this.#waiting.filter(({ type }) => type === 'tune');
  }

  /** While a recording plays: whether the reader has just pressed something. Nothing else is kept. */
  wantsTakeOver(): boolean {
    const events = this.devices.take();
    const wanted = [...this.#waiting, ...events].some((each) =>
      takesOver(each, this.devices.claimed),
    );
    if (wanted) this.#waiting.push(...events);
    return wanted;
  }

  /** Brings the devices of a run that has played all of `tape` into line with the reader's. */
  takeOver(tape: Tape): void {
    this.devices.resume();
    const present = this.devices.take();
    this.#waiting.unshift(...lettingGo(tape.between(0, tape.length), present), ...present);
  }

  /** What the next tick starts with. */
  take(): InputEvent[] {
    return [...this.#waiting.splice(0), ...this.devices.take()];
  }
}
