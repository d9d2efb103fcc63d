import { isolateHistory } from '@codemirror/commands';
import {
  Annotation,
  Compartment,
  EditorState,
  Facet,
  type Extension,
  type Transaction,
  type TransactionSpec,
} from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Project } from '../project/project';
import { differences, withPlainBreaks, type TextEdit } from './differences';
import { isLuaFile, loadLua, luaEditing } from './late-language';
import { languageOf } from './syntax';

type Files = Project['files'];

/** The name of the file that a state holds. */
export const fileName = Facet.define<string, string>({ combine: ([name]) => name });
/** Marks a change that the project has, or is about to be given, by another way than typing. */
export const accountedFor = Annotation.define<true>();
export const OWN_UNDO_STEP = isolateHistory.of('full');

const byName = new Compartment();

/** An editor state for each file that has been opened, kept in step with the project's text. */
export class Documents {
  /** A deleted file's state stays, so that it has its history back if it is restored. */
  readonly #states = new Map<string, EditorState>();

  /** `onTransaction` hears of each change that is made here, for a view to make it too. */
  constructor(
    private files: Files,
    private readonly extensions: Extension,
    private readonly onTransaction: (transaction: Transaction) => void,
  ) {}

  stateOf(file: string): EditorState {
    const state =
      this.#states.get(file) ??
      EditorState.create({
        doc: this.files[file],
        extensions: [this.extensions, byName.of(this.#extensionsFor(file))],
      });
    this.#states.set(file, state);
    return state;
  }

  /** Records what a view has made of a file's state. */
  keep(state: EditorState): void {
    this.#states.set(state.facet(fileName), state);
  }

  /** Takes on the project's text, whoever changed it. */
  follow(files: Files): void {
    const before = this.files;
    this.files = files;
    for (const [file, state] of this.#states) {
      if (!Object.hasOwn(files, file) || files[file] === before[file]) continue;
      const changes = differences(state.doc.toString(), withPlainBreaks(files[file]));
      if (changes.length === 0) continue;
      if (Object.hasOwn(before, file)) this.#update(file, { changes, annotations: OWN_UNDO_STEP });
      else this.#states.delete(file);
    }
  }

  /** Makes edits, as one undo step in each file, and gives the files as they then are. */
  edit(edits: Map<string, TextEdit[]>): Files {
    for (const [file, changes] of edits) {
      this.#update(file, { changes, annotations: OWN_UNDO_STEP });
      this.files = { ...this.files, [file]: this.stateOf(file).doc.toString() };
    }
    return this.files;
  }

  /** `files` has the new name. */
  rename(from: string, to: string, files: Files, edits: Map<string, TextEdit[]>): Files {
    const state = this.#states.get(from);
    this.files = files;
    this.#states.delete(from);
    this.#states.delete(to);
    if (state) {
      this.#states.set(to, state);
      this.#update(to, { effects: byName.reconfigure(this.#extensionsFor(to)) });
    }
    return this.edit(edits);
  }

  /** A Lua file is plain text until its grammar has arrived. */
  #extensionsFor(file: string): Extension {
    if (isLuaFile(file) && !luaEditing()) {
      void loadLua().then(() => {
        if (this.#states.has(file))
          this.#update(file, { effects: byName.reconfigure(extensionsFor(file)) });
      });
    }
    return extensionsFor(file);
  }

  #update(file: string, spec: TransactionSpec): void {
    const transaction = this.stateOf(file).update(spec, { annotations: accountedFor.of(true) });
    this.keep(transaction.state);
    this.onTransaction(transaction);
  }
}

function extensionsFor(file: string): Extension {
  return [
    fileName.of(file),
    languageOf(file) ?? [],
    EditorView.contentAttributes.of({
      'aria-label': `Code of ${file}. Press Escape, then Tab, to leave.`,
      tabindex: '0',
    }),
  ];
}
