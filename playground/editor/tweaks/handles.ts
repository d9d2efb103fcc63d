import { StateEffect, StateField } from '@codemirror/state';
import { showTooltip, type EditorView, type Tooltip, type TooltipView } from '@codemirror/view';
import { element } from '../dom';
import { colourAt, PALETTE } from './colours';
import { dragNumber } from './drag';
import { Gesture, tweaked } from './gesture';
import { numberAt } from './numbers';

const setHandles = StateEffect.define<Tooltip | null>();

/** The grip of the number, and the picker of the colour, that the reader has clicked. */
export const handles = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, transaction) {
    for (const effect of transaction.effects) if (effect.is(setHandles)) return effect.value;
    const { changes, docChanged, newSelection } = transaction;
    if (!tooltip) return null;
    if (transaction.annotation(tweaked))
      return { ...tooltip, end: changes.mapPos(tooltip.end!, 1) };
    const { head, empty } = newSelection.main;
    return !docChanged && empty && head >= tooltip.pos && head <= tooltip.end! ? tooltip : null;
  },
  provide: (field) => showTooltip.from(field),
});

/** Shows the handles of what is at an offset. With `focus`, the keyboard goes to the picker. */
export function offerHandles(view: EditorView, at: number, focus = false): boolean {
  const colour = colourAt(view.state, at);
  const literal = colour ?? numberAt(view.state, at);
  if (!literal || (focus && !colour)) return false;
  const { from: pos, to: end } = literal;
  const tooltip = { pos, end, above: true, create: () => handlesView(view, pos, focus) };
  view.dispatch({ selection: { anchor: at }, effects: setHandles.of(tooltip) });
  return true;
}

export function closeHandles(view: EditorView): boolean {
  if (view.state.field(handles)) view.dispatch({ effects: setHandles.of(null) });
  return false;
}

function handlesView(view: EditorView, from: number, focus: boolean): TooltipView {
  const cursor = (): number => view.state.selection.main.head;
  const grip = element('span', { className: 'cm-grip' }, 'Drag');
  grip.onpointerdown = (event) => dragNumber(view, cursor(), event);
  const picker = colourAt(view.state, from) && colourPicker(view, from);
  const dom = element('div', { className: 'cm-handles' }, grip, ...(picker?.elements ?? []));
  // The editor keeps the focus, and a phone its keyboard.
  dom.onmousedown = (event) => event.preventDefault();
  dom.onkeydown = (event) => {
    if (event.key !== 'Escape') return;
    closeHandles(view);
    view.focus();
  };
  const update = (): void => {
    grip.hidden = !numberAt(view.state, cursor());
    picker?.update();
  };
  update();
  // A tooltip is placed, and can take the focus, only after it is mounted.
  const mount = (): void =>
    void (focus && requestAnimationFrame(() => picker?.elements[0].focus()));
  return { dom, update, mount, offset: { x: 0, y: 2 } };
}

function colourPicker(view: EditorView, from: number): { elements: HTMLElement[]; update(): void } {
  const original = colourAt(view.state, from)!;
  let gesture = new Gesture(view, from, original.to);
  let { spell } = original;
  const pick = (hex: string): void => {
    const now = colourAt(view.state, from);
    if (now && !gesture.isCurrent) [gesture, spell] = [new Gesture(view, from, now.to), now.spell];
    gesture.write(spell(hex));
  };
  const input = element('input', { type: 'color', title: 'Any colour', ariaLabel: 'Any colour' });
  input.oninput = () => pick(input.value);
  const swatches = [...PALETTE].map(([name, hex]) => {
    const swatch = element('button', { type: 'button', title: name, onclick: () => pick(hex) });
    swatch.style.background = hex;
    return swatch;
  });
  const palette = element('div', { role: 'group', ariaLabel: 'Palette' }, ...swatches);
  const update = (): void => {
    // Writing back a rounded colour would fight an open picker.
    if (!gesture.isCurrent || document.activeElement !== input)
      input.value = colourAt(view.state, from)?.hex ?? input.value;
  };
  input.onclick = () => input.focus();
  return { elements: [input, palette], update };
}
