import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { searchKeymap } from '@codemirror/search';
import { EditorState, type StateEffect } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import type { SourceLocation } from '../compiler/program';
import type { Project } from '../project/project';
import { markProblemLine, problemLine } from './problem-line';
import { theme } from './theme';

export interface EditorHost {
  onEdit(file: string, text: string): void;
  onRun(): void;
}

/** A CodeMirror view over a project's files. Each keeps its own undo history, selection and scroll. */
export class Editor {
  readonly #view: EditorView;
  readonly #setAside = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>();
  #file: string;
  #problem: SourceLocation | undefined;

  constructor(
    parent: HTMLElement,
    private readonly files: Project['files'],
    file: string,
    private readonly host: EditorHost,
  ) {
    this.#file = file;
    this.#view = new EditorView({ parent, state: this.#createState(file) });
  }

  show(file: string): void {
    if (file === this.#file) return;
    const view = this.#view;
    this.#setAside.set(this.#file, { state: view.state, scroll: view.scrollSnapshot() });
    const kept = this.#setAside.get(file);
    this.#file = file;
    view.setState(kept?.state ?? this.#createState(file));
    if (kept) view.dispatch({ effects: kept.scroll });
    else view.scrollDOM.scrollTo(0, 0);
    this.markProblem(this.#problem);
  }

  markProblem(at: SourceLocation | undefined): void {
    this.#problem = at;
    const line = at?.file === this.#file ? at.line : undefined;
    this.#view.dispatch({ effects: markProblemLine.of(line) });
  }

  /** Puts the cursor on a line of the file being shown, and takes the focus. */
  placeCursor(line: number, column = 0): void {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    this.#view.dispatch({
      selection: { anchor: Math.min(from + column, to) },
      scrollIntoView: true,
    });
    this.#view.focus();
  }

  scrollTo(left: number, top: number): void {
    this.#view.scrollDOM.scrollTo(left, top);
  }

  destroy(): void {
    this.#view.destroy();
  }

  #createState(file: string): EditorState {
    const run = (): boolean => {
      this.host.onRun();
      return true;
    };
    const keys = [closeBracketsKeymap, defaultKeymap, historyKeymap, searchKeymap].flat();
    return EditorState.create({
      doc: this.files[file],
      extensions: [
        lineNumbers(),
        highlightActiveLine(),
        highlightActiveLineGutter(),
        highlightSpecialChars(),
        history(),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        problemLine,
        theme,
        /\.(ts|js|json)$/.test(file) ? javascript({ typescript: file.endsWith('.ts') }) : [],
        keymap.of([{ key: 'Mod-Enter', run }, ...keys, indentWithTab]),
        EditorView.contentAttributes.of({
          'aria-label': `Code of ${file}. Press Escape, then Tab, to leave.`,
          tabindex: '0',
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) this.host.onEdit(file, state.doc.toString());
        }),
      ],
    });
  }
}
