import { checkAtLeast, checkOptions, reject } from '../core/check';
import { checkColor, colors, rgba, type Color } from '../graphics/color';
import { Font, pixelFont } from '../graphics/font/font';

/** How a {@link Ui} looks. */
export interface UiTheme {
  /** Of all its text. @defaultValue `pixelFont` */
  font: Font;
  /** Text, and the ring round the focus. @defaultValue `colors.fg` */
  text: Color;
  /** Whatever is disabled, and the edges of empty boxes. @defaultValue `colors.grey` */
  muted: Color;
  /** Whatever is chosen, filled or pointed at. @defaultValue `colors.yellow` */
  accent: Color;
  /** Panels and modals. @defaultValue `rgba(34, 34, 34)` */
  panel: Color;
  /** Buttons, tracks, and the edges of panels. @defaultValue `rgba(62, 62, 62)` */
  widget: Color;
  /** Hollows, tooltips, and text on a bright button. @defaultValue `colors.bg` */
  well: Color;
  /** Laid over the screen behind a modal. @defaultValue `rgba(0, 0, 0, 170)` */
  shade: Color;
  /** Of corners, in pixels. @defaultValue 3 */
  radius: number;
  /** Pixels between a panel's edge and its contents. @defaultValue 8 */
  padding: number;
}

const DEFAULTS: UiTheme = {
  font: pixelFont,
  text: colors.fg,
  muted: colors.grey,
  accent: colors.yellow,
  panel: rgba(34, 34, 34),
  widget: rgba(62, 62, 62),
  well: colors.bg,
  shade: rgba(0, 0, 0, 170),
  radius: 3,
  padding: 8,
};

export function completeTheme(given: Partial<UiTheme>): UiTheme {
  checkOptions('Ui', given, Object.keys(DEFAULTS));
  const theme = { ...DEFAULTS, ...given };
  const { font, radius, padding, ...paints } = theme;
  checkFont('Ui', font);
  checkAtLeast('Ui', 'radius', radius, 0);
  checkAtLeast('Ui', 'padding', padding, 0);
  for (const [name, paint] of Object.entries(paints)) checkColor('Ui', paint, name);
  return theme;
}

export function checkFont(call: string, font: Font): void {
  if (!(font instanceof Font)) reject(call, 'font', 'a font such as pixelFont', font);
}
