import type { Extension, Transaction } from '@codemirror/state';
import { EditorView, keymap, type ViewUpdate } from '@codemirror/view';
import { get } from 'svelte/store';
import { isScript } from '../compiler/imports';
import { Assistant, type AssistantState } from '../language/assistant';
import type { Player } from '../player/player';
import { isLuaProject } from '../project/project';
import { format, goToDefinition, writeTuning, type Notice } from './actions';
import { Checker } from './assist/checker';
import { completion } from './assist/completion';
import { hover } from './assist/hover';
import { signatureHelp } from './assist/signature';
import { IS_APPLE } from './dom';
import { Editor } from './editor';
import { followPastedLanguage } from './pasted-language';
import { isLuaFile, loadLua } from './late-language';
import { carriesOn, runsAsYouType } from './settings';
import { tweaked } from './tweaks/gesture';
import { tweaks } from './tweaks/tweaks';

/** How long typing must pause before the code is tried, in milliseconds. */
const PAUSE_BEFORE_RUN = 600;

export interface SessionHost {
  onShow(file: string): void;
  onFaulty(files: string[]): void;
  onAssistant(state: AssistantState): void;
  onNotice(notice: Notice | undefined): void;
}

/** Joins an editor to its player and to the language service. */
export class Session {
  readonly editor: Editor;
  readonly assistant: Assistant;
  readonly #checker: Checker;
  readonly #stops: (() => void)[];
  /** The last edit was a tweak, so the game follows its undoing too. */
  #isTweaking = false;
  #runTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    parent: HTMLElement,
    private readonly player: Player,
    { base, file }: { base: string; file: string | undefined },
    private readonly host: SessionHost,
  ) {
    this.assistant = new Assistant(
      () => player.view.project,
      base,
      (state) => {
        host.onAssistant(state);
        if (state === 'ready') this.#checker.schedule();
      },
    );
    this.editor = new Editor(parent, player, file, {
      extensions: this.#extensions(),
      onEdit: (update) => this.#onEdit(update),
      onShow: (shown) => {
        host.onShow(shown);
        host.onNotice(undefined);
        this.#checker.schedule();
      },
    });
    this.#checker = new Checker(player, this.editor, this.assistant, host.onFaulty);
    let checked = player.view.project.files;
    const stopChecking = player.subscribe(({ project: { files } }) => {
      if (files !== checked) this.#checker.schedule();
      checked = files;
    });
    this.#stops = [stopChecking, carriesOn.subscribe((on) => player.setCarriesOn(on))];
  }

  format(): void {
    void format(this.editor).then(this.host.onNotice);
  }

  async rename(from: string, to: string): Promise<void> {
    const canMend = !isLuaProject(this.player.view.project) || (await loadLua());
    this.editor.rename(from, to);
    if (canMend) return;
    this.host.onNotice({
      text: `The code still names ${from}, since part of the editor could not be downloaded.`,
    });
  }

  writeTuning(): void {
    this.host.onNotice(writeTuning(this.editor, this.player));
  }

  destroy(): void {
    clearTimeout(this.#runTimer);
    this.#checker.cancel();
    for (const stop of this.#stops) stop();
    this.editor.destroy();
  }

  #extensions(): Extension {
    const { assistant } = this;
    const define = (at: number): boolean => {
      void goToDefinition(this.editor, assistant, at).then(this.host.onNotice);
      return true;
    };
    const run = (): boolean => {
      clearTimeout(this.#runTimer);
      this.player.runEdits();
      return true;
    };
    return [
      completion(assistant),
      hover(assistant),
      signatureHelp(assistant),
      tweaks,
      followPastedLanguage(
        () => this.player.view.project,
        (from, to) => this.editor.rename(from, to),
      ),
      keymap.of([
        { key: 'Mod-Enter', run },
        { key: 'F12', run: ({ state }) => define(state.selection.main.head) },
      ]),
      EditorView.domEventHandlers({
        // By the key's place, since on a Mac this chord types a letter.
        keydown: ({ code, altKey, shiftKey, ctrlKey, metaKey }) =>
          code === 'KeyF' && altKey && shiftKey && !ctrlKey && !metaKey && (this.format(), true),
        mousedown: (event, view) => {
          if (event.button !== 0 || !(IS_APPLE ? event.metaKey : event.ctrlKey)) return false;
          return define(view.posAtCoords(event, false));
        },
      }),
    ];
  }

  #onEdit({ transactions }: ViewUpdate): void {
    this.host.onNotice(undefined);
    clearTimeout(this.#runTimer);
    const isHistory = (it: Transaction): boolean =>
      it.isUserEvent('undo') || it.isUserEvent('redo');
    this.#isTweaking = transactions.some(
      (it) => it.annotation(tweaked) || (this.#isTweaking && isHistory(it)),
    );
    if (this.#isTweaking) return this.player.tryEdits();
    // Not at once, since a paste may be about to change the project's language.
    queueMicrotask(() => {
      if (isScript(this.editor.file) || isLuaFile(this.editor.file)) this.assistant.wake();
    });
    this.#runTimer = setTimeout(() => {
      const { edited, state, length } = this.player.view;
      // A still picture follows the code even without Live, since no play is disturbed.
      const isStill = state === 'paused' || (state === 'error' && length > 0);
      // Run may have been pressed meanwhile.
      if (edited && (isStill || get(runsAsYouType))) this.player.tryEdits();
    }, PAUSE_BEFORE_RUN);
  }
}
