import type { Extension, StateEffect } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import type { SourceLocation } from '../compiler/program';
import type { Player } from '../player/player';
import { mainFile } from '../project/project';
import { basics } from './basics';
import { accountedFor, Documents, fileName } from './documents';
import { markProblemLine, problemLine } from './problem-line';
import { renameEdits, withRenamed } from './rename';

export interface EditorHost {
  extensions: Extension;
  /** The reader changed the file that is being shown. */
  onEdit(update: ViewUpdate): void;
  onShow(file: string): void;
}

/** A CodeMirror view over a player's files. Each keeps its own undo history, selection and scroll. */
export class Editor {
  readonly view: EditorView;
  readonly documents: Documents;
  readonly #scrolls = new Map<string, StateEffect<unknown>>();
  readonly #unsubscribe: () => void;
  #problem: SourceLocation | undefined;

  constructor(
    parent: HTMLElement,
    private readonly player: Player,
    file: string | undefined,
    private readonly host: EditorHost,
  ) {
    const { project } = player.view;
    const listener = EditorView.updateListener.of((update) => this.#onUpdate(update));
    const extensions = [host.extensions, basics, problemLine, listener];
    this.documents = new Documents(project.files, extensions, (transaction) => {
      if (transaction.startState === this.view.state) this.view.dispatch(transaction);
    });
    const first = file !== undefined && this.#has(file) ? file : mainFile(project);
    this.view = new EditorView({ parent, state: this.documents.stateOf(first) });
    let followed = project.files;
    this.#unsubscribe = player.subscribe(({ project }) => {
      if (project.files === followed) return;
      this.documents.follow((followed = project.files));
      if (!this.#has(this.file)) this.show(mainFile(project));
    });
  }

  get file(): string {
    return this.view.state.facet(fileName);
  }

  show(file: string): void {
    if (file === this.file || !this.#has(file)) return;
    const { view } = this;
    // A hidden editor is scrolled nowhere.
    if (view.dom.offsetParent) this.#scrolls.set(this.file, view.scrollSnapshot());
    view.setState(this.documents.stateOf(file));
    const scroll = this.#scrolls.get(file);
    if (scroll) view.dispatch({ effects: scroll });
    else this.scrollTo(0, 0);
    this.markProblem(this.#problem);
    this.host.onShow(file);
  }

  /** Renames a file or an asset, along with the imports and paths that lead to it or from it. */
  rename(from: string, to: string): void {
    if (from === to) return;
    const { project } = this.player.view;
    const renamed = withRenamed(project, from, to);
    const edits = renameEdits(project.files, from, to);
    const files = this.documents.rename(from, to, renamed.files, edits);
    this.player.setProject({ ...renamed, files });
    this.host.onShow(this.file);
  }

  markProblem(at: SourceLocation | undefined): void {
    this.#problem = at;
    const line = at?.file === this.file ? at.line : undefined;
    this.view.dispatch({ effects: markProblemLine.of(line) });
  }

  /** Puts the cursor on a line of the file being shown, and takes the focus. */
  placeCursor(line: number, column = 0): void {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    this.view.dispatch({
      selection: { anchor: Math.min(from + column, to) },
      scrollIntoView: true,
    });
    this.focus();
  }

  focus(): void {
    this.view.focus();
  }

  scrollTo(left: number, top: number): void {
    this.view.scrollDOM.scrollTo(left, top);
  }

  destroy(): void {
    this.#unsubscribe();
    this.view.destroy();
  }

  #has(file: string): boolean {
    return Object.hasOwn(this.player.view.project.files, file);
  }

  #onUpdate(update: ViewUpdate): void {
    const { state, transactions } = update;
    this.documents.keep(state);
    if (!transactions.some((it) => it.docChanged && !it.annotation(accountedFor))) return;
    this.player.editFile(this.file, state.doc.toString());
    this.host.onEdit(update);
  }
}
