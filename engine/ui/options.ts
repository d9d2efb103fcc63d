import type { Color } from '../graphics/color';
import type { Font } from '../graphics/font/font';

/** Options of every widget that the player can operate. */
export interface WidgetOptions {
  /** Greys it out. It can still be pointed at or focused, for a tooltip to say why. @defaultValue false */
  disabled?: boolean;
  /** Takes the focus as it appears. Otherwise the first enabled widget has it. @defaultValue false */
  autofocus?: boolean;
  /**
   * Tells it from other widgets. One is otherwise known by its place, so give an id only to a widget
   * that must keep its focus or its drag when it jumps to another.
   */
  id?: string | number;
}

/** Options of {@link Ui.button}. */
export interface ButtonOptions extends WidgetOptions {
  /** Makes it stand out. @defaultValue the theme's {@link UiTheme.widget | widget}, turning to `accent` when pointed at */
  color?: Color;
}

/** Options of {@link Ui.slider}. */
export interface SliderOptions extends WidgetOptions {
  /** The value at the left end. @defaultValue 0 */
  min?: number;
  /** The value at the right end. @defaultValue 1 */
  max?: number;
  /** What it snaps to, counted from `min`. With none it is smooth, and a key moves it a twentieth. */
  step?: number;
  /** Shown in the left third of the rectangle. */
  label?: string;
  /** Turns the value into a text to show on the right. With none, no value is shown. */
  format?: (value: number) => string;
}

/** Options of {@link Ui.radio} and {@link Ui.tabs}. */
export interface ChoiceOptions extends WidgetOptions {
  /** Whether the choices stand in a row or a column. @defaultValue `'column'` for radio, `'row'` for tabs */
  layout?: 'row' | 'column';
}

/** Options of {@link Ui.panel}. */
export interface PanelOptions {
  /** A heading across its top. */
  title?: string;
  /** Its fill. @defaultValue the theme's {@link UiTheme.panel | panel} */
  color?: Color;
  /** Its edge. @defaultValue the theme's {@link UiTheme.widget | widget} */
  border?: Color;
}

/** Options of {@link Ui.modal}. */
export interface ModalOptions extends PanelOptions {
  /** Called when the player clicks outside it or presses a `cancel` control. */
  onDismiss?: () => void;
  /** Whether keys and gamepads work its widgets, whatever {@link Ui.navigation} says. @defaultValue true */
  navigation?: boolean;
}

/** Options of {@link Ui.label}. */
export interface LabelOptions {
  /** Where each line stands across the rectangle. @defaultValue `'left'` */
  align?: 'left' | 'center' | 'right';
  /** Where the text stands down the rectangle. @defaultValue `'middle'` */
  verticalAlign?: 'top' | 'middle' | 'bottom';
  /** Of the text. @defaultValue the theme's {@link UiTheme.text | text} */
  color?: Color;
  /** The typeface and size. @defaultValue the theme's {@link UiTheme.font | font} */
  font?: Font;
  /** Whole numbers keep the font crisp. @defaultValue 1 */
  scale?: number;
  /** Breaks lines at spaces, to fit the rectangle's width. @defaultValue false */
  wrap?: boolean;
}

/** Options of {@link Ui.bar}. */
export interface BarOptions {
  /** Of the filled part. @defaultValue the theme's {@link UiTheme.accent | accent} */
  color?: Color;
  /** Shown in its middle, which needs a bar of about 11 pixels or taller. */
  label?: string;
}

/** What the player is doing to a widget in this tick, from {@link Ui.area}. */
export interface WidgetState {
  /** Whether the pointer is over it, or it has the visible focus. */
  readonly hovered: boolean;
  /** Whether it has the focus of keys and gamepad, and that is being shown. */
  readonly focused: boolean;
  /** Whether it is being pressed. */
  readonly down: boolean;
  /** True for one tick when it is clicked, tapped or confirmed. */
  readonly clicked: boolean;
}

export const WIDGET_OPTIONS = ['disabled', 'autofocus', 'id'];
export const BUTTON_OPTIONS = [...WIDGET_OPTIONS, 'color'];
export const SLIDER_OPTIONS = [...WIDGET_OPTIONS, 'min', 'max', 'step', 'label', 'format'];
export const CHOICE_OPTIONS = [...WIDGET_OPTIONS, 'layout'];
export const PANEL_OPTIONS = ['title', 'color', 'border'];
export const MODAL_OPTIONS = [...PANEL_OPTIONS, 'onDismiss', 'navigation'];
export const LABEL_OPTIONS = ['align', 'verticalAlign', 'color', 'font', 'scale', 'wrap'];
export const BAR_OPTIONS = ['color', 'label'];
