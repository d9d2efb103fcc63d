const INK = withAlpha(colors.black, 190);

/** Text over a drop shadow, which keeps it clear of the rock's symbols. Size 2 reads on a phone. */
export function letter(
  layer: Layer,
  text: string,
  at: Vec2,
  tint: Color,
  options?: TextOptions,
): void {
  const style = { scale: 2, ...options };
  const [x, y] = [Math.round(at.x), Math.round(at.y)];
  layer.text(text, x, y + style.scale, INK, style);
  layer.text(text, x, y, tint, style);
}
