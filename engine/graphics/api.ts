export { Animation, type AnimationMode, type AnimationOptions } from './animation';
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
export { emoji, emojiNames, type EmojiName } from './emoji/emoji';
export type { GlyphMetrics } from './font/face';
export { pixelFont, type Font, type FontOptions } from './font/font';
export type { Screen } from './frame';
export type { Image, ImageOptions, Pixels } from './image';
export type { BlendMode, Layer, RenderOptions } from './layer';
export type { LayerOptions } from './layer-state';
export { Mesh, type MeshOptions } from './mesh';
export type { Picture } from './picture';
export type { Filter } from './resources';
export { shaders, type OutlineOptions } from './shader/built-in';
export type { Shader, ShaderOptions, UniformItem, UniformValue } from './shader/shader';
export type { LineOptions } from './shape-commands';
export type { SpriteOptions, TransformOptions } from './sprite-commands';
export type { Spritesheet, SpritesheetOptions } from './spritesheet';
export type { GlyphOptions, Letter, TextOptions } from './text-commands';
