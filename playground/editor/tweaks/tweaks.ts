import { syntaxTree } from '@codemirror/language';
import type { Extension, Range } from '@codemirror/state';
import { Decoration, EditorView, keymap, ViewPlugin, type DecorationSet } from '@codemirror/view';
import { IS_APPLE } from '../dom';
import { coloursIn } from './colours';
import { dragNumber, stepNumber, STRIDE } from './drag';
import { closeHandles, handles, offerHandles } from './handles';
import { isDecimal } from './numbers';

const ALT = IS_APPLE ? '⌥' : 'Alt';
const numberMark = Decoration.mark({
  class: 'cm-number',
  attributes: { title: `Click for a handle, ${ALT}-drag, or press ${ALT}+↑ and ${ALT}+↓` },
});

/** Marks take no room, so the code stays where the static listing had it. */
function marksIn({ state, visibleRanges }: EditorView): DecorationSet {
  const marks: Range<Decoration>[] = [];
  for (const range of visibleRanges) {
    syntaxTree(state).iterate({
      ...range,
      enter({ name, from, to }) {
        if (to - from < 20 && isDecimal(name, state.sliceDoc(from, to)))
          marks.push(numberMark.range(from, to));
      },
    });
    for (const { from, to, hex } of coloursIn(state, range.from, range.to)) {
      const attributes = { style: `--colour: ${hex}` };
      marks.push(Decoration.mark({ class: 'cm-colour', attributes }).range(from, to));
    }
  }
  return Decoration.set(marks, true);
}

const marks = ViewPlugin.define(
  (view) => ({
    marks: marksIn(view),
    update({ docChanged, viewportChanged, startState, state }) {
      if (docChanged || viewportChanged || syntaxTree(state) !== syntaxTree(startState))
        this.marks = marksIn(view);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

const isOn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;
const offsetOf = (view: EditorView, { clientX: x, clientY: y }: MouseEvent): number =>
  view.posAtCoords({ x, y }, false);

/** Numbers that can be dragged, and colours that can be picked. */
export const tweaks: Extension = [
  marks,
  handles,
  EditorView.domEventHandlers({
    pointerdown(event, view) {
      if (!event.altKey || event.button !== 0 || !isOn(event, '.cm-number')) return;
      view.focus();
      dragNumber(view, offsetOf(view, event), event);
    },
    click(event, view) {
      const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
      if (isPlain && view.state.selection.main.empty && isOn(event, '.cm-number, .cm-colour'))
        offerHandles(view, offsetOf(view, event));
    },
  }),
  // They go when the focus is in neither the editor nor them. A system's colour dialog takes the window's.
  ViewPlugin.define((view) => {
    const closeUnlessIn = (event: Event): void => {
      if (!view.dom.contains(event.target as Node) && !isOn(event, '.cm-handles'))
        closeHandles(view);
    };
    const listening = new AbortController();
    for (const type of ['pointerdown', 'focusin'])
      document.addEventListener(type, closeUnlessIn, { signal: listening.signal });
    return { destroy: () => listening.abort() };
  }),
  keymap.of([
    { key: 'Alt-ArrowUp', run: stepNumber(1), shift: stepNumber(STRIDE) },
    { key: 'Alt-ArrowDown', run: stepNumber(-1), shift: stepNumber(-STRIDE) },
    { key: 'Alt-Enter', run: (view) => offerHandles(view, view.state.selection.main.head, true) },
    { key: 'Escape', run: closeHandles },
  ]),
];
