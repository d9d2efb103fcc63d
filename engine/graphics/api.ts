export {
  color,
  colors,
  darken,
  hsl,
  invert,
  lighten,
  mix,
  rgba,
  toHsl,
  toRgba,
  withAlpha,
  type Color,
  type Hsl,
  type Rgba,
} from './color';
export { pixelFont, type Font } from './font/font';
export type { Screen } from './frame';
export type { BlendMode, Layer, LineOptions, TextOptions } from './layer';
