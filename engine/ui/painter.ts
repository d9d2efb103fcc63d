import { colors, darken, mix, toRgba, withAlpha, type Color } from '../graphics/color';
import type { Layer } from '../graphics/layer';
import { clamp } from '../math/scalar';
import type { BarOptions, LabelOptions, PanelOptions } from './options';
import { Rect } from './rect';
import { KNOB_WIDTH, type Slider } from './slider';
import type { UiTheme } from './theme';
import type { Widget } from './widget';

/** The dark edge below a button, into which it sinks. */
const LIP = 2;
const MARK_SIZE = 9;
const TOOLTIP_WIDTH = 130;
const SHARES = { left: 0, top: 0, center: 0.5, middle: 0.5, right: 1, bottom: 1 };
/** A tick's worth of change. They are in real time, so that widgets stay lively in a paused game. */
const GLOW_RATE = 1 / 8;
const FLASH_RATE = 1 / 18;
const TRAIL_RATE = 1 / 240;

/** How each widget looks. It keeps to whole pixels, which a pixel font needs. */
export class Painter {
  constructor(
    private readonly layer: Layer,
    private readonly theme: UiTheme,
  ) {}

  /** Eases a widget's looks by one tick, and rings it if it has the focus. */
  animate(widget: Widget): void {
    const lit = (widget.lit || widget.down) && !widget.declared.disabled;
    widget.glow = clamp(widget.glow + (lit ? GLOW_RATE : -GLOW_RATE), 0, 1);
    widget.flash = widget.clicked ? 1 : Math.max(0, widget.flash - FLASH_RATE);
    if (!widget.focused) return;
    // What has no face of its own needs more room at the sides.
    const bare = /slider|checkbox|radio/.test(widget.declared.kind);
    const ring = bare ? widget.rect.inset(-3, -1) : widget.rect.inset(-2);
    this.#outline(ring, this.theme.text, this.theme.radius && this.theme.radius + 1);
  }

  label(rect: Rect, text: string, options: LabelOptions = {}): void {
    if (text === '') return;
    const { font = this.theme.font, align = 'left', verticalAlign = 'middle', scale = 1 } = options;
    const lines = options.wrap
      ? font.wrap(text, Math.max(1, rect.width / scale))
      : text.split('\n');
    const lineHeight = font.height * scale;
    const top = rect.y + (rect.height - lines.length * lineHeight) * SHARES[verticalAlign];
    lines.forEach((line, i) => {
      const x = Math.floor(rect.x + (rect.width - font.textWidth(line) * scale) * SHARES[align]);
      const y = Math.floor(top + i * lineHeight);
      this.layer.text(line, x, y, options.color ?? this.theme.text, { font, scale });
    });
  }

  /** Returns the room for its contents. */
  panel(rect: Rect, { title, color, border }: PanelOptions): Rect {
    const { theme } = this;
    this.#fill(rect.moved(0, 2), withAlpha(colors.black, 90));
    this.#fill(rect, color ?? theme.panel);
    this.#outline(rect, border ?? theme.widget);
    const body = rect.copy();
    if (title !== undefined) {
      const heading = body.cutTop(theme.font.height + 8).inset(theme.padding, 0);
      this.label(heading.moved(0, 1), title, { color: theme.accent });
      this.#fill(body.cutTop(1), border ?? theme.widget, 0);
    }
    return body.inset(theme.padding);
  }

  shade(): void {
    this.#fill(Rect.screen(), this.theme.shade, 0);
  }

  button(widget: Widget, text: string, color: Color | undefined): void {
    const { theme } = this;
    const { rect, glow, flash, down, declared } = widget;
    const lit = color === undefined ? theme.accent : mix(color, colors.white, 0.3);
    const face = declared.disabled
      ? mix(theme.widget, theme.panel)
      : mix(mix(color ?? theme.widget, lit, glow), colors.white, flash * 0.8);
    const cap = rect.copy().cutTop(Math.max(0, rect.height - LIP));
    const top = down ? cap.moved(0, LIP) : cap;
    this.#fill(cap.moved(0, LIP), darken(face, 0.6));
    this.#fill(top, face);
    const ink = declared.disabled ? theme.muted : this.#inkOn(face);
    this.label(top, text, { align: 'center', color: ink });
  }

  slider(widget: Widget, slider: Slider, fraction: number, caption = '', readout = ''): void {
    const { theme } = this;
    const { track } = slider;
    const ink = this.#ink(widget);
    const rail = track.center(track.width, 3);
    const filled = Math.round(fraction * Math.max(0, track.width - KNOB_WIDTH));
    const knob = new Rect(track.x + filled, rail.y - 3, KNOB_WIDTH, 9);
    this.#fill(rail, theme.widget, 1);
    this.#fill(rail.cutLeft(filled + 1), this.#accent(widget), 1);
    this.#fill(widget.down ? knob.inset(0, -1) : knob, ink, Math.min(theme.radius, 2));
    this.label(slider.caption, caption, { color: ink });
    this.label(slider.readout, readout, { color: ink, align: 'right' });
  }

  /** A checkbox, or with a round mark a radio button. */
  toggle(widget: Widget, text: string, on: boolean, round: boolean): void {
    const { theme } = this;
    const rest = widget.rect.copy();
    const mark = rest.cutLeft(MARK_SIZE, 5).center(MARK_SIZE, MARK_SIZE);
    const radius = round ? MARK_SIZE / 2 : Math.min(theme.radius, 2);
    const accent = mix(this.#accent(widget), colors.white, widget.flash);
    this.#fill(mark, theme.well, radius);
    this.#outline(mark, on ? accent : mix(theme.muted, theme.accent, widget.glow), radius);
    if (on) this.#fill(mark.inset(2), accent, round ? radius - 2 : 0);
    this.label(rest, text, { color: this.#ink(widget) });
  }

  tab(widget: Widget, text: string, on: boolean): void {
    const { theme } = this;
    const face = widget.rect.copy();
    this.#fill(face, on ? theme.widget : mix(theme.panel, theme.widget, 0.3 + widget.glow * 0.4));
    const underline = face.cutBottom(2);
    if (on) this.#fill(underline, mix(this.#accent(widget), colors.white, widget.flash), 0);
    const lit = widget.declared.disabled ? 0 : Math.max(on ? 1 : 0.5, widget.glow);
    this.label(face, text, { align: 'center', color: mix(theme.muted, theme.text, lit) });
  }

  bar(widget: Widget, fraction: number, { color = this.theme.accent, label }: BarOptions): void {
    const { theme } = this;
    const { rect } = widget;
    widget.trail = Math.max(fraction, widget.trail - TRAIL_RATE);
    const radius = Math.min(theme.radius, 2);
    // The last sliver shows until the value is really 0.
    const part = (share: number): Rect => rect.copy().cutLeft(Math.ceil(rect.width * share));
    this.#fill(rect, theme.widget, radius);
    if (widget.trail > fraction) this.#fill(part(widget.trail), theme.text, radius);
    this.#fill(part(fraction), color, radius);
    if (label === undefined) return;
    // It lies on two colours, so it gets a tag of its own.
    const tag = rect.center(theme.font.textWidth(label) + 6, theme.font.height);
    this.#fill(tag, withAlpha(theme.well, 190), radius);
    this.label(tag, label, { align: 'center' });
  }

  /** Above what it explains, where no finger hides it, unless there is no room. */
  tooltip(about: Rect, text: string): void {
    const { theme } = this;
    const screen = Rect.screen().inset(2);
    const lines = theme.font.wrap(text, clamp(screen.width - 10, 1, TOOLTIP_WIDTH));
    const width = theme.font.textWidth(lines.join('\n')) + 10;
    const height = lines.length * theme.font.height + 6;
    const x = Math.min(Math.floor(about.centerX - width / 2), screen.right - width);
    const above = about.y - height - 4;
    const y = above >= screen.y ? above : Math.min(about.bottom + 4, screen.bottom - height);
    const box = new Rect(Math.max(x, screen.x), y, width, height);
    this.#fill(box, theme.well);
    this.#outline(box, theme.muted);
    this.label(box.inset(5, 3), lines.join('\n'));
  }

  #ink({ declared, glow }: Widget): Color {
    return declared.disabled ? this.theme.muted : mix(this.theme.text, this.theme.accent, glow);
  }

  #accent({ declared }: Widget): Color {
    return declared.disabled ? this.theme.muted : this.theme.accent;
  }

  /** Whichever of the theme's two extremes stands out more, so that light themes work too. */
  #inkOn(face: Color): Color {
    const { text, well } = this.theme;
    const contrast = (ink: Color): number => Math.abs(brightness(ink) - brightness(face));
    return contrast(text) >= contrast(well) ? text : well;
  }

  #fill(rect: Rect, color: Color, radius = this.theme.radius): void {
    const [x, y, width, height] = wholePixels(rect);
    if (width > 0 && height > 0) this.layer.roundedRectangle(x, y, width, height, radius, color);
  }

  #outline(rect: Rect, color: Color, radius = this.theme.radius): void {
    this.layer.roundedRectangleLine(...wholePixels(rect), radius, color);
  }
}

function wholePixels({ x, y, width, height }: Rect): [number, number, number, number] {
  return [Math.floor(x), Math.floor(y), Math.round(width), Math.round(height)];
}

function brightness(color: Color): number {
  const { r, g, b } = toRgba(color);
  return 0.3 * r + 0.59 * g + 0.11 * b;
}
