import type { Command, EditorView } from '@codemirror/view';
import { Gesture } from './gesture';
import { numberAt } from './numbers';

const PIXELS_A_STEP = 4;
/** How many steps one counts for while Shift is held. */
export const STRIDE = 10;

/** Changes the number at an offset for as long as the pointer stays down. */
export function dragNumber(view: EditorView, at: number, start: PointerEvent): void {
  const literal = numberAt(view.state, at);
  if (!literal) return;
  const gesture = new Gesture(view, literal.from, literal.to);
  const listening = new AbortController();
  const { signal } = listening;
  let { clientX } = start;
  let steps = 0;
  const move = (event: PointerEvent): void => {
    const before = Math.round(steps);
    steps += ((event.clientX - clientX) / PIXELS_A_STEP) * (event.shiftKey ? STRIDE : 1);
    clientX = event.clientX;
    if (Math.round(steps) !== before) gesture.write(literal.spell(Math.round(steps)));
  };
  // The number's own element is replaced at each step, and the game's frame would take the pointer.
  const holder = view.dom;
  holder.setPointerCapture(start.pointerId);
  holder.style.cursor = 'ew-resize';
  holder.addEventListener('pointermove', move, { signal });
  const end = (): void => {
    listening.abort();
    holder.style.cursor = '';
  };
  holder.addEventListener('lostpointercapture', end, { signal });
  start.preventDefault();
}

export const stepNumber =
  (steps: number): Command =>
  (view) => {
    const { from, to, head } = view.state.selection.main;
    const literal = numberAt(view.state, head);
    if (!literal || from < literal.from || to > literal.to) return false;
    new Gesture(view, literal.from, literal.to).write(literal.spell(steps));
    return true;
  };
