import { StateEffect, StateField, type Extension } from '@codemirror/state';
import { EditorView, keymap, showTooltip, type Tooltip } from '@codemirror/view';
import type { Signature } from '../../language/answers';
import type { Assistant } from '../../language/assistant';
import { fileName } from '../documents';
import { element } from '../dom';
import { paragraphs } from './description';

const setTooltip = StateEffect.define<Tooltip | null>();

const shown = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, transaction) {
    for (const effect of transaction.effects) if (effect.is(setTooltip)) return effect.value;
    return tooltip && { ...tooltip, pos: transaction.changes.mapPos(tooltip.pos) };
  },
  provide: (field) => showTooltip.from(field),
});

/** Shows the parameters of a call from its `(` or a `,` on, until the cursor leaves it. */
export function signatureHelp(assistant: Assistant): Extension {
  /** Counts questions, so that a late answer is dropped. */
  let asked = 0;
  let isWaiting = false;

  async function refresh(view: EditorView): Promise<void> {
    const question = ++asked;
    isWaiting = true;
    // The project takes an edit only once every listener has heard of it.
    await Promise.resolve();
    const file = view.state.facet(fileName);
    const pos = view.state.selection.main.head;
    const found = await assistant.ask(file, async (service, source) =>
      question === asked ? service.signature(source, pos) : undefined,
    );
    if (question !== asked) return;
    isWaiting = false;
    if (file !== view.state.facet(fileName)) return;
    const tooltip = found && { pos, above: true, create: () => ({ dom: signatureElement(found) }) };
    view.dispatch({ effects: setTooltip.of(tooltip ?? null) });
  }

  function close(view: EditorView): boolean {
    asked++;
    isWaiting = false;
    view.dispatch({ effects: setTooltip.of(null) });
    return false;
  }

  return [
    shown,
    EditorView.updateListener.of(({ view, state, transactions, docChanged, selectionSet }) => {
      if (!docChanged && !selectionSet) return;
      const { head } = state.selection.main;
      const opens =
        transactions.some((it) => it.isUserEvent('input.type')) &&
        /[(,]/.test(state.sliceDoc(head - 1, head));
      if (opens || isWaiting || state.field(shown)) void refresh(view);
    }),
    EditorView.domEventObservers({
      pointerdown: (_event, view) => void close(view),
      blur: (_event, view) => void setTimeout(close, 0, view),
    }),
    keymap.of([
      { key: 'Mod-Shift-Space', run: (view) => (assistant.wake(true), void refresh(view), true) },
      { key: 'Escape', run: close },
    ]),
  ];
}

function signatureElement({ before, active, after, comment, form }: Signature): HTMLElement {
  const count = form[1] > 1 ? element('small', {}, `  ${form.join(' of ')}`) : '';
  return element(
    'div',
    { className: 'cm-description cm-signature' },
    element('pre', {}, before, element('b', {}, active), after, count),
    ...paragraphs(comment).slice(0, 1),
  );
}
