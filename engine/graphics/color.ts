import { checkNumbers, reject } from '../core/check';
import { clamp, lerp, loop } from '../math/scalar';

declare const colorBrand: unique symbol;

/** A colour, packed as 0xRRGGBBAA. Make one with {@link rgba}, {@link hsl} or {@link color}. */
export type Color = number & { readonly [colorBrand]: true };

/** A colour's channels, each from 0 to 255. */
export interface Rgba {
  /** Red. */
  r: number;
  /** Green. */
  g: number;
  /** Blue. */
  b: number;
  /** Alpha: 0 is clear, and 255 is opaque. */
  a: number;
}

/** A colour by hue, saturation and lightness. */
export interface Hsl {
  /** Hue, in degrees from 0 up to 360. */
  h: number;
  /** Saturation, from 0 to 1. */
  s: number;
  /** Lightness, from 0 to 1. */
  l: number;
  /** Alpha, from 0 to 255. */
  a: number;
}

/** A colour from channels of 0 to 255, which are rounded and clamped. */
export function rgba(r: number, g: number, b: number, a = 255): Color {
  if (!Number.isFinite(r + g + b + a)) checkNumbers('rgba', { r, g, b, a });
  return (((byte(r) << 24) | (byte(g) << 16) | (byte(b) << 8) | byte(a)) >>> 0) as Color;
}

/** A colour from a hue in degrees, saturation and lightness from 0 to 1, and alpha from 0 to 255. */
export function hsl(h: number, s: number, l: number, a = 255): Color {
  if (!Number.isFinite(h + s + l + a)) checkNumbers('hsl', { h, s, l, a });
  const reach = clamp(s, 0, 1) * clamp(Math.min(l, 1 - l), 0, 1);
  const channel = (offset: number): number => {
    const place = loop(offset + h / 30, 12);
    return 255 * (l - reach * clamp(Math.min(place - 3, 9 - place), -1, 1));
  };
  return rgba(channel(0), channel(8), channel(4), a);
}

/** A colour from `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`. */
export function color(hex: string): Color {
  if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(hex)) {
    reject('color', 'its argument', "a hex colour such as '#52b3cb'", hex);
  }
  const digits = hex.length <= 5 ? hex.slice(1).replace(/./g, '$&$&') : hex.slice(1);
  return parseInt(digits.padEnd(8, 'f'), 16) as Color;
}

/** A colour's channels. */
export function toRgba(of: Color): Rgba {
  return channels('toRgba', of);
}

/** A colour's hue, saturation, lightness and alpha. */
export function toHsl(of: Color): Hsl {
  const { r, g, b, a } = channels('toHsl', of);
  const high = Math.max(r, g, b);
  const low = Math.min(r, g, b);
  const spread = high - low;
  const l = (high + low) / 510;
  if (spread === 0) return { h: 0, s: 0, l, a };
  const sixths =
    high === r ? (g - b) / spread : high === g ? 2 + (b - r) / spread : 4 + (r - g) / spread;
  return { h: loop(sixths * 60, 360), s: spread / (255 - Math.abs(high + low - 255)), l, a };
}

/** The colour a fraction `t` of the way from one to another, alpha included. */
export function mix(from: Color, to: Color, t = 0.5): Color {
  const a = channels('mix', from);
  const b = channels('mix', to);
  if (!Number.isFinite(t)) checkNumbers('mix', { t });
  return rgba(lerp(t, a.r, b.r), lerp(t, a.g, b.g), lerp(t, a.b, b.b), lerp(t, a.a, b.a));
}

/** Multiplies red, green and blue by `factor`: 0.5 is half as bright, and 0 is black. */
export function darken(base: Color, factor: number): Color {
  return scaled('darken', base, factor);
}

/** Multiplies red, green and blue by `factor`: 1.5 is half as bright again. */
export function lighten(base: Color, factor: number): Color {
  return scaled('lighten', base, factor);
}

/** The negative of a colour, with the same alpha. */
export function invert(base: Color): Color {
  checkColor('invert', base);
  return ((base ^ 0xffffff00) >>> 0) as Color;
}

/** The same colour with another alpha, from 0 to 255. */
export function withAlpha(base: Color, alpha: number): Color {
  checkColor('withAlpha', base);
  if (!Number.isFinite(alpha)) checkNumbers('withAlpha', { alpha });
  return (((base & 0xffffff00) | byte(alpha)) >>> 0) as Color;
}

/** The palette of the games. */
export const colors = Object.freeze({
  bg: rgba(17, 17, 17),
  fg: rgba(222, 222, 222),
  fgAlt: rgba(176, 168, 159),
  yellow: rgba(255, 184, 51),
  orange: rgba(244, 144, 62),
  blue: rgba(82, 179, 203),
  green: rgba(121, 177, 89),
  red: rgba(216, 70, 84),
  purple: rgba(178, 108, 161),
  blue2: rgba(71, 120, 186),
  yellow2: rgba(245, 159, 16),
  grey: rgba(128, 128, 128),
  white: rgba(255, 255, 255),
  black: rgba(0, 0, 0),
});

export function checkColor(call: string, value: Color, name = 'color'): void {
  if (value >>> 0 !== value) {
    reject(call, name, "a colour such as colors.blue or color('#52b3cb')", value);
  }
}

function channels(call: string, of: Color): Rgba {
  checkColor(call, of);
  return { r: of >>> 24, g: (of >>> 16) & 255, b: (of >>> 8) & 255, a: of & 255 };
}

function scaled(call: string, base: Color, factor: number): Color {
  const { r, g, b, a } = channels(call, base);
  if (!Number.isFinite(factor)) checkNumbers(call, { factor });
  return rgba(r * factor, g * factor, b * factor, a);
}

function byte(value: number): number {
  return Math.round(clamp(value, 0, 255));
}
