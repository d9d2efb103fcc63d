import { setDiagnostics } from '@codemirror/lint';
import type { Assistant } from '../../language/assistant';
import type { Player } from '../../player/player';
import type { Editor } from '../editor';

/** How long typing must pause before a check, in milliseconds. */
const PAUSE = 400;

/** Finds errors in the file being shown, and then in the others. */
export class Checker {
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Counts requests, so that a check of code that has since changed stops. */
  #request = 0;

  constructor(
    private readonly player: Player,
    private readonly editor: Editor,
    private readonly assistant: Assistant,
    private readonly onFaulty: (files: string[]) => void,
  ) {}

  schedule(): void {
    this.cancel();
    if (this.assistant.awake) this.#timer = setTimeout(() => void this.#check(), PAUSE);
  }

  cancel(): void {
    this.#request++;
    clearTimeout(this.#timer);
  }

  async #check(): Promise<void> {
    const request = this.#request;
    const { view, file: shown } = this.editor;
    const faulty: string[] = [];
    // One question for each file, so that a completion never waits for them all.
    for (const file of new Set([shown, ...Object.keys(this.player.view.project.files)])) {
      const found = (await this.assistant.ask(file, (service, it) => service.check(it))) ?? [];
      if (request !== this.#request) return;
      if (file === shown) view.dispatch(setDiagnostics(view.state, found));
      if (found.some(({ severity }) => severity === 'error')) faulty.push(file);
    }
    this.onFaulty(faulty);
  }
}
