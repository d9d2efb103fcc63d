import { isolateHistory } from '@codemirror/commands';
import { Annotation, Transaction, type Text } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';

/** Marks an edit whose effect the reader wants to see at once. */
export const tweaked = Annotation.define<true>();

/** Rewrites one stretch of text again and again. However long that goes on, it is one undo step. */
export class Gesture {
  readonly #began = Date.now();
  #doc: Text;
  #isFirst = true;

  constructor(
    private readonly view: EditorView,
    private readonly from: number,
    private to: number,
  ) {
    this.#doc = view.state.doc;
  }

  /** Whether nothing else has changed the text since. */
  get isCurrent(): boolean {
    return this.view.state.doc === this.#doc;
  }

  /** Leaves the cursor in the new text, short of a closing bracket. */
  write(insert: string): void {
    const { view, from, to } = this;
    if (!this.isCurrent || view.state.sliceDoc(from, to) === insert) return;
    // The history joins neighbouring changes that were made at one time.
    const annotations = [tweaked.of(true), Transaction.time.of(this.#began)];
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.replace(/\)$/, '').length },
      annotations: this.#isFirst ? [...annotations, isolateHistory.of('before')] : annotations,
    });
    this.#isFirst = false;
    this.#doc = view.state.doc;
    this.to = from + insert.length;
  }
}
