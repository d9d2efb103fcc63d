import { setDiagnostics, type Diagnostic } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import type { Finding } from '../../language/answers';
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
      if (file === shown)
        view.dispatch(
          setDiagnostics(
            view.state,
            found.map((each) => withActions(each, view.state.doc)),
          ),
        );
      if (found.some(({ severity }) => severity === 'error')) faulty.push(file);
    }
    this.onFaulty(faulty);
  }
}

/** A fix is for the text that was checked. Once that has changed, the next check offers it again. */
function withActions({ fixes, ...finding }: Finding, checked: Text): Diagnostic {
  const actions: Diagnostic['actions'] = fixes.map(({ name, edits }) => ({
    name,
    apply: (view) => view.state.doc === checked && view.dispatch({ changes: edits }),
  }));
  return { ...finding, actions };
}
