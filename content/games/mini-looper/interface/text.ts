import { Effect } from '../actor';
import { hud } from '../layers';

/** Text with a hard shadow, which keeps it readable over the field. */
export function write(
  text: string | number,
  x: number,
  y: number,
  fill: Color,
  options: TextOptions = {},
): void {
  const drop = Math.ceil((options.scale ?? 1) / 2);
  hud.text(text, x + drop, y + drop, withAlpha(colors.black, toRgba(fill).a), options);
  hud.text(text, x, y, fill, options);
}

/** Large letters, centred on `x`, with a wave running through them. */
export function headline(text: string, x: number, y: number, fill: Color, scale: number): void {
  const effect = (letter: Letter): void => {
    letter.y = Math.round(0.6 * scale * Math.sin(an.time * 4 - letter.index * 0.6)) / scale;
  };
  write(text, x, y, fill, { scale, align: 'center', effect });
}

/** Text on a dark plate, centred on `x` as far as the screen allows. */
export function plate(text: string, x: number, y: number, fill: Color, scale: number): void {
  const width = (pixelFont.textWidth(text) + 5) * scale;
  const left = Math.round(clamp(x - width / 2, 2, an.width - width - 2));
  hud.roundedRectangle(left, y, width, 9 * scale + 2, 3, withAlpha(colors.bg, 225));
  hud.text(text, left + 3 * scale, y + 1, fill, { scale });
}

/** On a phone the game is small, so its small print is doubled. */
export function smallPrint(): number {
  return an.input.lastDevice === 'touch' ? 2 : 1;
}

/** The words for a press, on whatever the player is using. */
export function pressWord(): string {
  return { mouse: 'Click', touch: 'Tap', keyboard: 'Press Enter', gamepad: 'Press A' }[
    an.input.lastDevice
  ];
}

/** An announcement reaches this far down the screen. */
export const ANNOUNCEMENT_BOTTOM = 76;

export class Announcement extends Effect<{ title: string; news: string }> {
  protected duration = 2.8;

  draw(): void {
    const shown = ease.backOut(7 * Math.min(this.progress, 1 - this.progress));
    const y = Math.round(lerp(shown, -50, 26));
    headline(this.props.title, an.width / 2, y, colors.fg, 3);
    plate(this.props.news, an.width / 2, y + 28, colors.yellow, 2);
  }
}

/** Its name makes it replace any that is still showing. */
export function announce(title: string, news: string): void {
  an.add(new Announcement({ name: 'announcement', title, news }));
}
