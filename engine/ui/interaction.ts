import type { Engine } from '../core/engine';
import { internal } from '../core/internal';
import { isControl } from '../input/controls';
import type { DeviceState } from '../input/device-state';
import type { TouchPoint } from '../input/touch';
import type { Vec2 } from '../math/vector';
import { Focus, signalOf } from './focus';
import type { Rect } from './rect';
import { recognise, Widget, type Declaration } from './widget';

const interactions = new WeakMap<Engine, Interaction>();

/**
 * Routes a game's input to its widgets, for every `Ui` together. A tick's input is judged against
 * the last tick's widgets, which are what the player saw and are all known. So no answer depends on
 * the order of a script's calls, and a finger needs no tick of hovering first.
 */
export class Interaction {
  /** Paints the tick's tooltip. */
  tooltip: (() => void) | undefined;
  readonly #engine: Engine;
  readonly #devices: DeviceState;
  #tick = -1;
  /** The last tick's widgets, in the order drawn, and those of them not yet declared again. */
  #shown: Widget[] = [];
  #missing = new Set<Widget>();
  #declared: Widget[] = [];
  /** The last tick's top modal, which alone takes input. */
  #modal: Widget | undefined;
  /** The modal whose contents are being declared. */
  #scope: Widget | undefined;
  #waitingModals: [modal: Widget, contents: () => void][] = [];
  readonly #focuses = new WeakMap<Widget | Interaction, Focus>();
  /** The presses that began on the interface. */
  readonly #taken = new WeakSet<TouchPoint>();
  #lastPointer: Vec2;

  private constructor(engine: Engine) {
    this.#engine = engine;
    this.#devices = engine.input[internal];
    this.#lastPointer = this.#devices.pointer.position;
    engine.tree.afterPhases = () => this.#endTick();
  }

  /** The game's own, brought up to this tick. */
  static of(engine: Engine): Interaction {
    let interaction = interactions.get(engine);
    if (!interaction) interactions.set(engine, (interaction = new Interaction(engine)));
    interaction.#beginTick();
    return interaction;
  }

  /** The declaration of the modal whose contents are being declared. */
  get enclosing(): Declaration | undefined {
    return this.#scope?.declared;
  }

  get modalOpen(): boolean {
    return this.#modal !== undefined;
  }

  get wantsKeys(): boolean {
    return this.#navigable(this.#shown, this.#modal).length > 0;
  }

  get wantsPointer(): boolean {
    const { primary, present, position } = this.#devices.pointer;
    if (this.#modal) return true;
    return primary ? this.#taken.has(primary) : present && this.covers(position);
  }

  covers(point: Vec2): boolean {
    return this.#modal !== undefined || this.#topAt(point) !== undefined;
  }

  hovered(rect: Rect): boolean {
    const { pointer, kept } = this.#devices;
    kept.add('pointer');
    if (this.#scope !== this.#modal) return false;
    const { widget } = this.#focusOf(this.#modal);
    if (widget?.focused) return rect.contains({ x: widget.rect.centerX, y: widget.rect.centerY });
    return pointer.present && rect.contains(pointer.position) && !this.#shielded(rect);
  }

  declare(declared: Declaration): Widget {
    const known = recognise(declared, this.#scope, this.#missing);
    const widget = known ?? new Widget(declared, this.#scope);
    if (declared.autofocus && !known?.declared.autofocus)
      this.#focusOf(this.#scope).widget = widget;
    widget.declared = declared;
    if (widget.operable || declared.kind === 'modal') this.#devices.kept.add('pointer');
    if (declared.disabled) {
      Object.assign(widget, { contact: undefined, down: false, clicked: false, nudge: 0 });
    }
    this.#missing.delete(widget);
    this.#declared.push(widget);
    return widget;
  }

  /** A modal's contents wait for the end of the tick, to be drawn over everything else. */
  defer(modal: Widget, contents: () => void): void {
    this.#waitingModals.push([modal, contents]);
  }

  #beginTick(): void {
    if (this.#tick === this.#engine.tick) return;
    this.#tick = this.#engine.tick;
    this.#shown = this.#declared;
    this.#missing = new Set(this.#shown);
    this.#declared = [];
    this.#modal = this.#waitingModals.at(-1)?.[0];
    this.#waitingModals = [];
    this.tooltip = undefined;
    for (const widget of this.#shown) widget.beginTick();
    const focus = this.#focusOf(this.#modal);
    focus.update(this.#navigable(this.#shown, this.#modal));
    this.#followPresses();
    this.#followPointer(focus);
    const cancel = this.#modal?.declared.controls?.cancel;
    if (cancel && signalOf(this.#devices, cancel).pressed) this.#modal!.clicked = true;
  }

  #endTick(): void {
    this.#beginTick();
    // A modal that is opened by another joins the list as it is walked.
    for (const [modal, contents] of this.#waitingModals) {
      this.#scope = modal;
      contents();
    }
    this.#scope = undefined;
    this.tooltip?.();
    this.#borrowKeys();
  }

  #followPresses(): void {
    for (const contact of this.#devices.pointer.begun) {
      const start = { x: contact.startX, y: contact.startY };
      const target = this.#targetAt(start);
      if (this.covers(start)) this.#taken.add(contact);
      if (target && !target.declared.disabled) target.contact ??= contact;
    }
    for (const widget of this.#shown) {
      if (widget.scope !== this.#modal && widget !== this.#modal) widget.contact = undefined;
      const { contact } = widget;
      if (!contact) continue;
      const inside = this.#targetAt(contact) === widget;
      widget.down ||= contact.down && (inside || widget.declared.kind === 'slider');
      widget.clicked ||= !contact.down && !contact.cancelled && inside;
    }
  }

  #followPointer(focus: Focus): void {
    const { position, present, primary, begun } = this.#devices.pointer;
    const moved = position.x !== this.#lastPointer.x || position.y !== this.#lastPointer.y;
    this.#lastPointer = position;
    if (moved || begun.length > 0) {
      focus.visible = false;
      if (focus.widget) focus.widget.focused = false;
    }
    const under = present && !focus.widget?.focused ? this.#topAt(position) : undefined;
    if (!under?.operable) return;
    // A drag that began elsewhere lights nothing as it passes.
    under.hovered = !primary?.down || under.contact === primary;
    if (under.hovered && under.declared.controls) focus.widget = under;
  }

  /** Whether the widget of this rectangle lies under another one where the pointer is. */
  #shielded({ x, y, width, height }: Rect): boolean {
    const top = this.#topAt(this.#devices.pointer.position);
    const isIt = ({ rect }: Widget): boolean =>
      rect.x === x && rect.y === y && rect.width === width && rect.height === height;
    if (!top || isIt(top)) return false;
    return this.#shown.some((one) => one.operable && one.scope === this.#modal && isIt(one));
  }

  /** What a press here would work. A modal is worked by a press outside it. */
  #targetAt(point: Vec2): Widget | undefined {
    const top = this.#topAt(point);
    if (top) return top.operable ? top : undefined;
    return this.#modal?.rect.contains(point) ? undefined : this.#modal;
  }

  #topAt(point: Vec2): Widget | undefined {
    for (let i = this.#shown.length - 1; i >= 0; i--) {
      const widget = this.#shown[i];
      const solid = widget.scope === this.#modal && widget.declared.kind !== 'bar';
      if (solid && widget.rect.contains(point)) return widget;
    }
    return undefined;
  }

  #navigable(widgets: readonly Widget[], scope: Widget | undefined): Widget[] {
    return widgets.filter((one) => one.operable && one.scope === scope && one.declared.controls);
  }

  #focusOf(modal: Widget | undefined): Focus {
    let focus = this.#focuses.get(modal ?? this);
    if (!focus) this.#focuses.set(modal ?? this, (focus = new Focus(this.#devices)));
    return focus;
  }

  /** The page gets its keys back as soon as the menu has gone. */
  #borrowKeys(): void {
    const modal = this.#waitingModals.at(-1)?.[0];
    const users = [modal, ...this.#navigable(this.#declared, modal)];
    for (const controls of new Set(users.map((widget) => widget?.declared.controls))) {
      for (const name of Object.values<string[]>({ ...controls }).flat()) {
        if (isControl(name)) this.#devices.borrowed.add(name);
      }
    }
  }
}
