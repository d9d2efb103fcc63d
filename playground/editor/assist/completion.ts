import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  completionKeymap,
  insertCompletionText,
  pickedCompletion,
  selectedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { Prec, type Extension } from '@codemirror/state';
import { keymap, type EditorView } from '@codemirror/view';
import type { Suggestion } from '../../language/answers';
import type { Assistant } from '../../language/assistant';
import { fileName } from '../documents';
import { isLua } from '../syntax';
import { descriptionElement } from './description';

const NAME_OR_DOT = /[\p{ID_Continue}$#.]$/u;
const LUA_NAME_OR_DOT = /[\w.:]$/;
const NUMBER_OR_SPREAD = /(?<![\w$])\d[\w.]*$|\.\.$/;

/** CodeMirror's names for TypeScript's kinds. Any other is a variable. */
const TYPES: Record<string, string> = {
  method: 'function',
  function: 'function',
  'local function': 'function',
  property: 'property',
  getter: 'property',
  class: 'class',
  interface: 'type',
  type: 'type',
  keyword: 'keyword',
  string: 'text',
  file: 'text',
};

export function completion(assistant: Assistant): Extension {
  return [
    autocompletion({ override: [(context) => complete(context, assistant)], defaultKeymap: false }),
    Prec.highest(
      keymap.of([
        { key: 'Enter', run: acceptUnlessTyped },
        { key: 'Tab', run: acceptCompletion },
        // Left unhandled, so that one Escape is enough before the Tab that leaves.
        { key: 'Escape', run: (view) => (closeCompletion(view), false) },
        ...completionKeymap,
      ]),
    ),
  ];
}

/** After a word that is already whole, Enter is for a new line. */
function acceptUnlessTyped(view: EditorView): boolean {
  const { state } = view;
  const chosen = selectedCompletion(state);
  const word = state.wordAt(state.selection.main.head);
  const isTyped = word && chosen?.label === state.sliceDoc(word.from, word.to) && !chosen.detail;
  if (isTyped) closeCompletion(view);
  return acceptCompletion(view);
}

async function complete(
  context: CompletionContext,
  assistant: Assistant,
): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  const token = syntaxTree(state).resolveInner(pos, -1);
  const isInString = token.name === 'String' && pos < token.to;
  const lead = isLua(state) ? LUA_NAME_OR_DOT : NAME_OR_DOT;
  const isInName = context.matchBefore(lead) && !context.matchBefore(NUMBER_OR_SPREAD);
  if (explicit) assistant.wake(true);
  else if (!isInString && !isInName) return null;
  const file = state.facet(fileName);
  const asked = await assistant.ask(file, async (service, source) => ({
    found: await service.suggest(source, pos),
    detail: (suggestion: Suggestion) => service.detail(source, pos, suggestion),
  }));
  if (!asked?.found) return null;
  const { found, detail } = asked;

  const addImport = async (view: EditorView, suggestion: Suggestion): Promise<void> => {
    const changes = (await detail(suggestion))?.imports ?? [];
    // The reader may have typed on, which is harmless anywhere after the imports.
    const end = Math.max(0, ...changes.map(({ to }) => to));
    const isSame = view.state.sliceDoc(0, end) === state.sliceDoc(0, end);
    if (isSame && view.state.facet(fileName) === file) view.dispatch({ changes });
  };
  const toCompletion = (suggestion: Suggestion): Completion => ({
    label: suggestion.label,
    type: TYPES[suggestion.kind] ?? 'variable',
    boost: suggestion.rank,
    detail: suggestion.source,
    async info() {
      if (found.inString || suggestion.kind === 'keyword') return null;
      const description = (await detail(suggestion))?.description;
      return description ? descriptionElement(description, assistant) : null;
    },
    apply(view, picked, from, to) {
      const { from: start = from, insert = suggestion.label } = suggestion.rewrite ?? {};
      const quote = view.state.sliceDoc(from - 1, from);
      const text = found.inString ? insert.replaceAll(quote, `\\${quote}`) : insert;
      view.dispatch({
        ...insertCompletionText(view.state, text, Math.min(start, from), to + found.to - pos),
        annotations: pickedCompletion.of(picked),
      });
      if (suggestion.source) void addImport(view, suggestion);
    },
  });
  return {
    from: found.from,
    options: found.options.map(toCompletion),
    validFor: found.inString ? /^[^'"`]*$/ : /^[\p{ID_Continue}$#]*$/u,
  };
}
