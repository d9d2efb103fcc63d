import type { GraphicsTrouble } from '../protocol';
import { Watchdog } from '../watchdog';

const STALL_SECONDS = 10;

/** Tells when the renderer cannot draw, and when it can again. It ends nothing, since either may pass. */
export class Health {
  readonly #watchdog = new Watchdog();
  #unanswered = 0;
  #lost = false;
  #told: GraphicsTrouble | undefined;

  constructor(private readonly onChange: (trouble: GraphicsTrouble | undefined) => void) {}

  noteQuestion(): void {
    if (this.#unanswered++ === 0) this.#expectAnswer();
  }

  noteAnswer(): void {
    if (--this.#unanswered > 0) this.#expectAnswer();
    else this.#watchdog.stop();
    this.#tell();
  }

  noteContext(lost: boolean): void {
    this.#lost = lost;
    this.#tell();
  }

  #expectAnswer(): void {
    this.#watchdog.watch(STALL_SECONDS, () => this.#tell('stalled'));
  }

  #tell(otherwise?: GraphicsTrouble): void {
    const trouble = this.#lost ? 'lost' : otherwise;
    if (trouble !== this.#told) this.onChange((this.#told = trouble));
  }
}
