import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, foldGutter, foldKeymap, indentOnInput } from '@codemirror/language';
import { lintKeymap } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from '@codemirror/view';
import { element } from './dom';
import { theme } from './theme';

const PHRASES = {
  next: 'Next',
  previous: 'Previous',
  replace: 'Replace',
  'replace all': 'Replace all',
  'match case': 'Case',
  regexp: 'Regex',
  'by word': 'Word',
  close: 'Close',
};

/** Someone who is only tabbing past must not indent the code, so Tab moves on until another key is pressed. */
const passThrough = EditorView.domEventObservers({
  focus({ relatedTarget }, view) {
    if (relatedTarget && !view.dom.matches(':active')) view.setTabFocusMode(Infinity);
  },
  pointerdown: (_event, view) => view.setTabFocusMode(false),
});

/** What any code editor does. */
export const basics: Extension = [
  lineNumbers(),
  foldGutter({
    markerDOM: (open) => element('span', { className: open ? 'cm-fold' : 'cm-unfold' }),
  }),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  drawSelection(),
  EditorState.allowMultipleSelections.of(true),
  // Ctrl-click goes to a definition.
  EditorView.clickAddsSelectionRange.of(({ altKey }) => altKey),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  search({ top: true }),
  EditorState.phrases.of(PHRASES),
  // An embed's editor is too small to hold them.
  tooltips({ parent: document.querySelector('main')! }),
  theme,
  passThrough,
  keymap.of(
    [
      closeBracketsKeymap,
      defaultKeymap,
      historyKeymap,
      searchKeymap,
      foldKeymap,
      lintKeymap,
      indentWithTab,
    ].flat(),
  ),
];
