import type { TouchPoint } from '../input/touch';
import type { UiControls } from './focus';
import type { Rect } from './rect';

export type WidgetKind =
  'button' | 'slider' | 'checkbox' | 'radio' | 'tabs' | 'area' | 'panel' | 'modal' | 'bar';

/** What a call says of its widget. */
export interface Declaration {
  kind: WidgetKind;
  rect: Rect;
  id?: string | number;
  disabled?: boolean;
  autofocus?: boolean;
  /** Given if keys and gamepads may work it. */
  controls?: UiControls;
}

/** A widget that shares less than this of its area with one of the last tick is a new one. */
const LEAST_OVERLAP = 0.25;

/** What is remembered of a widget for as long as it is declared in every tick. */
export class Widget {
  /** The press that began on it. */
  contact: TouchPoint | undefined;
  hovered = false;
  focused = false;
  down = false;
  clicked = false;
  /** Steps that the keys give a slider in this tick. */
  nudge = 0;
  /** Whether it was hovered or focused when last declared. */
  wasLit = false;
  /** Eased from 0 to 1, for its looks. */
  glow = 0;
  flash = 0;
  /** A bar's recent value. */
  trail = 0;
  #letGo = false;

  /** @param scope - The modal that it is in. */
  constructor(
    public declared: Declaration,
    readonly scope: Widget | undefined,
  ) {}

  get rect(): Rect {
    return this.declared.rect;
  }

  get operable(): boolean {
    const { kind } = this.declared;
    return kind !== 'panel' && kind !== 'modal' && kind !== 'bar';
  }

  get lit(): boolean {
    return this.hovered || this.focused;
  }

  beginTick(): void {
    this.hovered = this.focused = this.down = this.clicked = false;
    this.nudge = 0;
    if (this.#letGo) this.contact = undefined;
    // A press stays for the tick of its end, which is when it clicks.
    this.#letGo = this.contact?.down === false;
  }
}

/**
 * Finds which of the last tick's widgets a declaration continues: the one with its id, or else the
 * one most nearly in its place. Labels can then change or repeat, and widgets slide, come and go.
 */
export function recognise(
  declared: Declaration,
  scope: Widget | undefined,
  candidates: Iterable<Widget>,
): Widget | undefined {
  let best: Widget | undefined;
  let most = LEAST_OVERLAP;
  for (const widget of candidates) {
    const { kind, id, rect } = widget.declared;
    if (kind !== declared.kind || id !== declared.id || widget.scope !== scope) continue;
    const overlap = id === undefined ? sharedArea(rect, declared.rect) : 1;
    if (overlap === 1) return widget;
    if (overlap > most) [best, most] = [widget, overlap];
  }
  return best;
}

/** As a share of the area that the two cover together. */
function sharedArea(a: Rect, b: Rect): number {
  const width = Math.min(a.right, b.right) - Math.max(a.x, b.x);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.y, b.y);
  if (width <= 0 || height <= 0) return 0;
  return (width * height) / (a.width * a.height + b.width * b.height - width * height);
}
