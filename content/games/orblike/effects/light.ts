import { floor } from '../layers';

const SHADOW = withAlpha(colors.black, 95);

/** Adds light round a point. Two circles make it bright in the middle and faint at the rim. */
export function glow(
  layer: Layer,
  { x, y }: Vec2,
  radius: number,
  tint: Color,
  alpha: number,
): void {
  const [inner, outer] = [withAlpha(tint, alpha), withAlpha(tint, 0)];
  layer.setBlendMode('additive');
  layer.circleGradient(x, y, radius, inner, outer);
  layer.circleGradient(x, y, radius * 0.45, inner, outer);
  layer.setBlendMode('alpha');
}

/** Shadows lie on the floor layer, so they slip under the rock with no further work. */
export function shadow(x: number, y: number, width: number): void {
  floor.roundedRectangle(Math.round(x - width / 2), Math.round(y) - 2, width, 4, 2, SHADOW);
}
