import type { Color } from '../color';
import type { DrawList } from '../draw-list';

/** The measurements of one character, in pixels. */
export interface GlyphMetrics {
  /** The width of its ink. */
  width: number;
  /** The height of its ink. */
  height: number;
  /** How far the pen moves past it. */
  advance: number;
  /** From the pen to the left of its ink. */
  bearingX: number;
  /** From the baseline up to the top of its ink. */
  bearingY: number;
}

/** Where a font's shapes come from. All measurements are whole pixels, which keeps text crisp. */
export interface Face {
  readonly height: number;
  readonly ascent: number;
  /** Space that ends every glyph, and that the last of a line does not need. */
  readonly trailing: number;
  advance(character: string): number;
  metrics(character: string): GlyphMetrics;
  kerning(left: string, right: string): number;
  /** Draws a character with the pen at `x` and the top of its line at `y`. */
  draw(list: DrawList, character: string, x: number, y: number, color: Color): void;
}
