import type { EditorState, Extension } from '@codemirror/state';
import {
  activateHover,
  closeHoverTooltips,
  hoverTooltip,
  keymap,
  type EditorView,
  type Tooltip,
} from '@codemirror/view';
import type { Assistant } from '../../language/assistant';
import { fileName } from '../documents';
import { descriptionElement } from './description';

export function hover(assistant: Assistant): Extension {
  /** CodeMirror drops an awaited tooltip at any update, so one asked for by key is made first. */
  let prepared: Tooltip | null | undefined;

  async function describeCursor(view: EditorView): Promise<void> {
    const { state } = view;
    const { head } = state.selection.main;
    assistant.wake(true);
    const tooltip = await tooltipAt(state, head, assistant);
    if (view.state.doc !== state.doc || view.state.selection.main.head !== head) return;
    prepared = tooltip;
    activateHover(view, head, state.wordAt(head)?.to === head ? -1 : 1);
    prepared = undefined;
  }

  return [
    hoverTooltip(
      ({ state, hasFocus }, at) => {
        if (prepared !== undefined) return prepared;
        if (!nameAt(state, at)) return null;
        // A pointer that only passes over a page should not cost a megabyte.
        if (hasFocus) assistant.wake();
        return tooltipAt(state, at, assistant);
      },
      { hideOnChange: true },
    ),
    keymap.of([
      { key: 'F1', run: (view) => (void describeCursor(view), true) },
      { key: 'Escape', run: (view) => (view.dispatch({ effects: closeHoverTooltips }), false) },
    ]),
  ];
}

function nameAt(state: EditorState, at: number): { from: number } | null {
  const word = state.wordAt(at);
  return word && /\D/.test(state.sliceDoc(word.from, word.from + 1)) ? word : null;
}

async function tooltipAt(
  state: EditorState,
  at: number,
  assistant: Assistant,
): Promise<Tooltip | null> {
  const name = nameAt(state, at);
  const file = state.facet(fileName);
  const found = name && (await assistant.ask(file, (service, it) => service.hover(it, name.from)));
  if (!found) return null;
  const dom = await descriptionElement(found, assistant);
  return { pos: found.from, end: found.to, create: () => ({ dom }) };
}
