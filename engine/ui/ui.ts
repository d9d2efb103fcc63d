import {
  checkChoice,
  checkFunction,
  checkNumber,
  checkOptions,
  checkPositive,
  checkString,
  reject,
} from '../core/check';
import { an } from '../core/current';
import { internal } from '../core/internal';
import { checkColor, type Color } from '../graphics/color';
import { Layer } from '../graphics/layer';
import { toBounds, toPoint, type Bounds } from '../math/geometry/shapes';
import { clamp } from '../math/scalar';
import type { Vec2 } from '../math/vector';
import { defaultControls, type UiControls } from './focus';
import { Interaction } from './interaction';
import {
  BAR_OPTIONS,
  BUTTON_OPTIONS,
  CHOICE_OPTIONS,
  LABEL_OPTIONS,
  MODAL_OPTIONS,
  PANEL_OPTIONS,
  SLIDER_OPTIONS,
  WIDGET_OPTIONS,
  type BarOptions,
  type ButtonOptions,
  type ChoiceOptions,
  type LabelOptions,
  type ModalOptions,
  type PanelOptions,
  type SliderOptions,
  type WidgetOptions,
  type WidgetState,
} from './options';
import { Painter } from './painter';
import { Rect } from './rect';
import { Slider } from './slider';
import { checkFont, completeTheme, type UiTheme } from './theme';
import type { Widget, WidgetKind } from './widget';

/**
 * Widgets in the canvas, in immediate mode: call one in every tick in which it should be there, and
 * keep its value yourself. Rectangles are in screen pixels. It runs in real time, so it works during
 * hit-stop, and widgets cannot be called in `draw()`. Several can be used at once, and share one focus.
 */
export class Ui {
  /** Its colours, font and sizes. They can be changed at any time. */
  readonly theme: UiTheme;
  /**
   * Whether keys and gamepads work the widgets called from now on. It starts as false, which leaves
   * those to the game, so set it for a menu. A modal has a setting of its own.
   */
  navigation = false;
  /** What moves the focus, confirms and cancels. Change the lists to suit your game. */
  readonly controls: UiControls = defaultControls();
  /** Called when the pointer or the focus arrives on an enabled widget: the place for a sound. */
  onHover: (() => void) | undefined = undefined;
  /** Called when any widget but a slider is clicked, tapped or confirmed: the place for a sound. */
  onClick: (() => void) | undefined = undefined;
  readonly #painter: Painter;

  /** Makes an interface that draws on a layer with no camera. `theme` changes any of the defaults. */
  constructor(layer: Layer, theme: Partial<UiTheme> = {}) {
    if (!(layer instanceof Layer)) reject('Ui', 'layer', "a layer such as an.layer('ui')", layer);
    this.theme = completeTheme(theme);
    this.#painter = new Painter(layer, this.theme);
  }

  /**
   * Whether the game should ignore the pointer: it is over a panel or widget, the press that it holds
   * began on one, or a modal is open. It is right anywhere in a tick, even before the widgets are called.
   */
  get wantsPointer(): boolean {
    return Interaction.of(an).wantsPointer;
  }

  /** Whether {@link controls} are working some widget, so that the game should ignore them. */
  get wantsKeys(): boolean {
    return Interaction.of(an).wantsKeys;
  }

  /** Whether a modal was shown in the last tick, and so takes this tick's input. */
  get modalOpen(): boolean {
    return Interaction.of(an).modalOpen;
  }

  /** Whether a point, such as a touch, is on a panel or widget. A modal covers the whole screen. */
  covers(point: Vec2): boolean {
    return Interaction.of(an).covers(toPoint('covers', 'point', point));
  }

  /** Whether the pointer is over a rectangle, or the visible focus is in it, with no modal in the way. */
  hovered(rect: Bounds): boolean {
    return Interaction.of(an).hovered(toRect('hovered', rect));
  }

  /** A backing that shields what was called before it. Returns the room inside its padding and title. */
  panel(rect: Bounds, options: PanelOptions = {}): Rect {
    const area = begin('panel', rect, options, PANEL_OPTIONS);
    checkPanel('panel', options);
    Interaction.of(an).declare({ kind: 'panel', rect: area });
    return this.#painter.panel(area, options);
  }

  /** Text, placed in a rectangle but not clipped to it. `\n` starts a new line. */
  label(rect: Bounds, text: string | number, options: LabelOptions = {}): void {
    const area = begin('label', rect, options, LABEL_OPTIONS);
    const { align = 'left', verticalAlign = 'middle', font = this.theme.font, scale = 1 } = options;
    checkFont('label', font);
    checkChoice('label', 'align', align, ['left', 'center', 'right']);
    checkChoice('label', 'verticalAlign', verticalAlign, ['top', 'middle', 'bottom']);
    checkPositive('label', 'scale', scale);
    this.#painter.label(area, toText('label', text), options);
  }

  /** True for one tick when a press ends on it, or it is confirmed. 16 to 24 pixels is a good height. */
  button(rect: Bounds, text: string | number, options: ButtonOptions = {}): boolean {
    const area = begin('button', rect, options, BUTTON_OPTIONS);
    const label = toText('button', text);
    const widget = this.#operable('button', area, options);
    this.#painter.button(widget, label, options.color);
    return widget.clicked;
  }

  /** Returns `value` as the player has changed it, as in `volume = ui.slider(rect, volume)`. */
  slider(rect: Bounds, value: number, options: SliderOptions = {}): number {
    const area = begin('slider', rect, options, SLIDER_OPTIONS);
    checkNumber('slider', 'value', value);
    const slider = new Slider(area, this.theme.font, options);
    const widget = this.#operable('slider', area, options);
    const result = slider.operate(value, widget);
    const readout = String(options.format?.(result) ?? '');
    this.#painter.slider(widget, slider, slider.fractionOf(result), options.label, readout);
    return result;
  }

  /** Returns `checked` as the player has changed it, as in `on = ui.checkbox(rect, 'Shake', on)`. */
  checkbox(rect: Bounds, text: string, checked: boolean, options: WidgetOptions = {}): boolean {
    const area = begin('checkbox', rect, options, WIDGET_OPTIONS);
    checkString('checkbox', 'text', text);
    checkChoice('checkbox', 'checked', checked, [true, false]);
    const widget = this.#operable('checkbox', area, options);
    const result = checked !== widget.clicked;
    this.#painter.toggle(widget, text, result, false);
    return result;
  }

  /** Radio buttons that share a rectangle, about 14 pixels each. Returns the choice now selected. */
  radio<Choice extends string>(
    rect: Bounds,
    choices: readonly Choice[],
    selected: Choice,
    options: ChoiceOptions = {},
  ): Choice {
    const [widgets, result] = this.#choose('radio', rect, choices, selected, options);
    widgets.forEach((one, i) => this.#painter.toggle(one, choices[i], choices[i] === result, true));
    return result;
  }

  /** Tabs that share a rectangle. Returns the choice now selected, whose page is yours to show. */
  tabs<Choice extends string>(
    rect: Bounds,
    choices: readonly Choice[],
    selected: Choice,
    options: ChoiceOptions = {},
  ): Choice {
    const [widgets, result] = this.#choose('tabs', rect, choices, selected, options);
    widgets.forEach((one, i) => this.#painter.tab(one, choices[i], choices[i] === result));
    return result;
  }

  /** A bar filled to `fraction`, from 0 to 1. A loss leaves a pale trail. Clicks pass through it. */
  bar(rect: Bounds, fraction: number, options: BarOptions = {}): void {
    const area = begin('bar', rect, options, BAR_OPTIONS);
    checkNumber('bar', 'fraction', fraction);
    if (options.label !== undefined) checkString('bar', 'label', options.label);
    const widget = Interaction.of(an).declare({ kind: 'bar', rect: area });
    this.#painter.bar(widget, clamp(fraction, 0, 1), options);
  }

  /**
   * A button that you draw yourself, such as a card. It shows only the ring of the focus. Call it
   * after any panel that you draw it with, which would shield it otherwise.
   */
  area(rect: Bounds, options: WidgetOptions = {}): WidgetState {
    const area = begin('area', rect, options, WIDGET_OPTIONS);
    const { lit, focused, down, clicked } = this.#operable('area', area, options);
    return { hovered: lit, focused, down, clicked };
  }

  /** Shows a text beside a rectangle while that is {@link hovered}, over all else on the layer. */
  tooltip(rect: Bounds, text: string): void {
    const area = begin('tooltip', rect, {}, []);
    checkString('tooltip', 'text', text);
    const interaction = Interaction.of(an);
    if (interaction.hovered(area)) interaction.tooltip = () => this.#painter.tooltip(area, text);
  }

  /**
   * A panel over a shaded screen, which blocks every widget outside it. `contents` is given the room
   * inside, and runs at the end of the tick, so the modal is on top wherever this is called. Of
   * several, the last to run takes the input.
   */
  modal(rect: Bounds, contents: (body: Rect) => void, options: ModalOptions = {}): void {
    const area = begin('modal', rect, options, MODAL_OPTIONS);
    const { onDismiss, navigation = true } = options;
    checkFunction('modal', 'contents', contents);
    checkPanel('modal', options);
    if (onDismiss !== undefined) checkFunction('modal', 'onDismiss', onDismiss);
    const interaction = Interaction.of(an);
    const controls = navigation ? this.controls : undefined;
    const modal = interaction.declare({ kind: 'modal', rect: area, controls });
    interaction.defer(modal, () => {
      this.#painter.shade();
      contents(this.#painter.panel(area, options));
      if (modal.clicked) onDismiss?.();
    });
  }

  #operable(kind: WidgetKind, rect: Rect, { id, disabled, autofocus }: WidgetOptions): Widget {
    const interaction = Interaction.of(an);
    const { enclosing } = interaction;
    const own = this.navigation ? this.controls : undefined;
    const controls = enclosing ? enclosing.controls : own;
    const widget = interaction.declare({ kind, rect, id, disabled, autofocus, controls });
    this.#painter.animate(widget);
    if (widget.lit && !widget.wasLit && !disabled) this.onHover?.();
    if (widget.clicked && kind !== 'slider') this.onClick?.();
    widget.wasLit = widget.lit;
    return widget;
  }

  #choose<Choice extends string>(
    kind: 'radio' | 'tabs',
    rect: Bounds,
    choices: readonly Choice[],
    selected: Choice,
    options: ChoiceOptions,
  ): [Widget[], Choice] {
    const area = begin(kind, rect, options, CHOICE_OPTIONS);
    const { layout = kind === 'tabs' ? 'row' : 'column', id, disabled, autofocus } = options;
    if (!Array.isArray(choices)) reject(kind, 'choices', 'a list of strings', choices);
    for (const choice of choices) checkString(kind, 'each choice', choice);
    checkChoice(kind, 'selected', selected, choices);
    checkChoice(kind, 'layout', layout, ['row', 'column']);
    const cells = area[layout === 'row' ? 'columns' : 'rows'](choices.length, 2);
    const widgets = cells.map((cell, i) =>
      this.#operable(kind, cell, {
        id: id === undefined ? id : `${id} ${i}`,
        disabled,
        autofocus: autofocus && choices[i] === selected,
      }),
    );
    return [widgets, choices[widgets.findIndex((widget) => widget.clicked)] ?? selected];
  }
}

/** The checks that every widget starts with. It returns a copy, since the script may go on cutting. */
function begin(call: string, rect: Bounds, options: object, known: readonly string[]): Rect {
  if (an.input[internal].drawing) {
    throw new Error(
      `${call}: draw() skips ticks, so an interface there would miss clicks. Call it in update() instead`,
    );
  }
  checkOptions(call, options, known);
  const { color } = options as { color?: Color };
  if (color !== undefined) checkColor(call, color);
  return toRect(call, rect);
}

function toRect(call: string, rect: Bounds): Rect {
  const { x, y, width, height } = toBounds(call, 'rect', rect);
  return new Rect(x, y, width, height);
}

function toText(call: string, text: string | number): string {
  if (typeof text !== 'number') checkString(call, 'text', text);
  return String(text);
}

function checkPanel(call: string, { title, border }: PanelOptions): void {
  if (title !== undefined) checkString(call, 'title', title);
  if (border !== undefined) checkColor(call, border, 'border');
}
