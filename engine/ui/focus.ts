import { repeats, REPEAT_DELAY, REPEAT_INTERVAL } from '../input/combos';
import { AnyOf, type Signal } from '../input/buttons';
import type { DeviceState } from '../input/device-state';
import type { ActionOrControl } from '../input/input';
import { distance } from '../math/vector';
import { neighbour } from './neighbour';
import type { Widget } from './widget';

/** The actions or controls that work an interface without a pointer. */
export interface UiControls {
  /** Moves the focus, or lowers a slider. @defaultValue the left arrow, d-pad and left stick */
  left: ActionOrControl[];
  /** Moves the focus, or raises a slider. @defaultValue the right arrow, d-pad and left stick */
  right: ActionOrControl[];
  /** Moves the focus. @defaultValue the up arrow, d-pad and left stick */
  up: ActionOrControl[];
  /** Moves the focus. @defaultValue the down arrow, d-pad and left stick */
  down: ActionOrControl[];
  /** Presses the focused widget. @defaultValue Enter, Space and `button:a` */
  confirm: ActionOrControl[];
  /** Dismisses a modal. @defaultValue Backspace, Escape and `button:b` */
  cancel: ActionOrControl[];
}

export function defaultControls(): UiControls {
  return {
    left: ['key:left', 'button:dpleft', 'axis:leftx-'],
    right: ['key:right', 'button:dpright', 'axis:leftx+'],
    up: ['key:up', 'button:dpup', 'axis:lefty-'],
    down: ['key:down', 'button:dpdown', 'axis:lefty+'],
    confirm: ['key:enter', 'key:space', 'button:a'],
    cancel: ['key:backspace', 'key:escape', 'button:b'],
  };
}

const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

/** Which widget the keys and gamepads work. The screen has one of these, and so has each modal. */
export class Focus {
  widget: Widget | undefined;
  /** False while the player uses the pointer. */
  visible = false;
  #pressing: Widget | undefined;
  /** The directions pressed since the menu opened. One still held from play must not work it. */
  readonly #armed = new Set<string>();
  #before: readonly Widget[] = [];

  constructor(private readonly devices: DeviceState) {}

  /** @param widgets - Those that can be focused, in call order. */
  update(widgets: readonly Widget[]): void {
    // A menu that opens after a key or button is ready for the next one.
    if (this.#before.length === 0) this.visible = /keyboard|gamepad/.test(this.devices.lastDevice);
    if (!this.widget || !widgets.includes(this.widget)) this.widget = this.#fallback(widgets);
    this.#before = widgets;
    if (!this.widget) return this.#armed.clear();
    this.#obey(this.widget, widgets);
    this.widget.focused = this.visible;
  }

  #obey(widget: Widget, widgets: readonly Widget[]): void {
    const controls = widget.declared.controls!;
    const confirm = signalOf(this.devices, controls.confirm);
    const [direction] = DIRECTIONS.filter((name) => {
      const signal = signalOf(this.devices, controls[name]);
      if (signal.pressed) this.#armed.add(name);
      else if (!signal.down) this.#armed.delete(name);
      return this.#armed.has(name) && repeats(signal, REPEAT_DELAY, REPEAT_INTERVAL);
    });
    if (!confirm.down || this.#pressing !== widget) this.#pressing = undefined;
    if (!this.visible) {
      // The first press only shows where the focus is, so that nothing unseen is confirmed.
      this.visible = confirm.pressed || direction !== undefined;
    } else if (confirm.pressed) {
      this.#pressing = widget;
      widget.clicked = true;
    } else if (widget.declared.kind === 'slider' && /left|right/.test(direction ?? '')) {
      widget.nudge = direction === 'left' ? -1 : 1;
    } else if (direction) {
      this.widget = neighbour(widget, direction, widgets) ?? widget;
    }
    widget.down ||= this.#pressing === widget;
  }

  /** When the focused widget goes, the nearest that stays. On a whole new screen, the first. */
  #fallback(widgets: readonly Widget[]): Widget | undefined {
    const was = this.widget?.rect;
    const staying = widgets.filter((widget) => this.#before.includes(widget));
    if (!was || staying.length === 0) {
      return widgets.find(({ declared }) => !declared.disabled) ?? widgets[0];
    }
    const away = ({ rect }: Widget): number =>
      distance(rect.centerX, rect.centerY, was.centerX, was.centerY);
    return staying.sort((a, b) => away(a) - away(b))[0];
  }
}

export function signalOf(devices: DeviceState, names: readonly ActionOrControl[]): Signal {
  return new AnyOf(names.map((name) => devices.bindings.signal('ui.controls', name)));
}
