import { invertedEffects } from '@codemirror/commands';
import { EditorState, StateEffect, type Extension, type Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { mainFileFor } from '../files/guess-language';
import type { Project } from '../project/project';
import { fileName, OWN_UNDO_STEP } from './documents';

const renamed = StateEffect.define<{ from: string; to: string }>();

/**
 * Renames the main file when a whole script in another language is pasted over it. The new name is
 * part of that edit, so one undo brings back both the old text and the old name.
 */
export function followPastedLanguage(
  project: () => Project,
  rename: (from: string, to: string) => void,
): Extension {
  return [
    EditorState.transactionExtender.of((transaction) => {
      if (!transaction.isUserEvent('input') || !replacesAll(transaction)) return null;
      const from = transaction.startState.facet(fileName);
      const to = mainFileFor(project(), from, transaction.newDoc.toString());
      return to ? { effects: renamed.of({ from, to }), annotations: OWN_UNDO_STEP } : null;
    }),
    invertedEffects.of(({ effects }) =>
      effects
        .filter((effect) => effect.is(renamed))
        .map(({ value }) => renamed.of({ from: value.to, to: value.from })),
    ),
    EditorView.updateListener.of(({ transactions }) => {
      for (const effect of transactions.flatMap(({ effects }) => effects)) {
        if (!effect.is(renamed)) continue;
        const { from, to } = effect.value;
        // The project has yet to hear of the new text.
        queueMicrotask(() => {
          const { files } = project();
          if (Object.hasOwn(files, from) && !Object.hasOwn(files, to)) rename(from, to);
        });
      }
    }),
  ];
}

/** Whether nothing but blank space is left of the text as it was. */
function replacesAll({ docChanged, changes, startState }: Transaction): boolean {
  let isAll = docChanged;
  changes.iterGaps((from, _, length) => {
    isAll &&= startState.sliceDoc(from, from + length).trim() === '';
  });
  return isAll;
}
