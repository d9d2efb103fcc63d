import { paint } from './look';

// This engine's own blending cannot be made to go wrong, so two shaders put the old faults back.
// In both, v_color arrives with its red, green and blue multiplied by its alpha.

/** What glBlendFunc(GL_SRC_ALPHA, …) leaves on a clear layer: alpha too is multiplied by alpha. */
export const squareAlpha = an.shader(
  `out vec4 color;
  void main() { color = vec4(v_color.rgb, v_color.a * v_color.a); }`,
  { premultiplied: true },
);

/** What the same blend does to a layer on its way to the screen: it multiplies the colour again. */
export const multiplyAgain = an.shader(
  `out vec4 color;
  void main() { color = vec4(v_color.rgb * v_color.a, v_color.a); }`,
  { premultiplied: true },
);

/** The arithmetic for blue at `alpha` over the ground, in bytes, if the layer stores `stored`. */
export function workOut(alpha: number, stored: number): string {
  const channels = (of: Color, share: number): number[] => {
    const { r, g, b } = toRgba(of);
    return [r, g, b].map((value) => Math.round((value * share) / 255));
  };
  const layer = channels(paint.blue, alpha);
  const ground = channels(paint.ground, 255 - stored);
  return layer.map((value, i) => Math.min(value + ground[i], 255)).join(', ');
}
