import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

/** Marks a line as the one that stopped the run, or with `undefined` clears the mark. */
export const markProblemLine = StateEffect.define<number | undefined>();

const mark = Decoration.line({ class: 'cm-problemLine' });

export const problemLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const effect = effects.find((candidate) => candidate.is(markProblemLine));
    if (!effect) return marks.map(changes);
    const line = effect.value as number | undefined;
    if (line === undefined || line < 1 || line > newDoc.lines) return Decoration.none;
    return Decoration.set(mark.range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});
