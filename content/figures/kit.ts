// What gives the devlog's figures one look.

export const ink = {
  panel: color('#1a1a1c'),
  /** Grid lines, tracks and other things that should not catch the eye. */
  line: color('#333337'),
  faint: color('#75726e'),
  text: colors.fgAlt,
  broken: colors.red,
  fixed: colors.green,
  accent: colors.yellow,
};

/** Large text, centred on a point. It can be read on a phone. */
export function heading(layer: Layer, text: string, x: number, y: number, shade = colors.fg): void {
  layer.text(text, Math.round(x), Math.round(y) - 9, shade, { align: 'center', scale: 2 });
}

/** Small text, centred on a point. */
export function label(layer: Layer, text: string, x: number, y: number, shade = ink.text): void {
  layer.text(text, Math.round(x), Math.round(y) - 4, shade, { align: 'center' });
}

export function panel(layer: Layer, x: number, y: number, width: number, height: number): void {
  layer.roundedRectangle(x, y, width, height, 4, ink.panel);
}

/** The middles of the two panels that {@link halves} draws. */
export const LEFT: Vec2 = { x: 122, y: 147 };
export const RIGHT: Vec2 = { x: 358, y: 147 };
export const HALF = { width: 228, height: 230 };

/** Two panels side by side, each under its title. */
export function halves(
  layer: Layer,
  titles: [string, string],
  shades: [Color, Color] = [ink.broken, ink.fixed],
): void {
  const { width, height } = HALF;
  [LEFT, RIGHT].forEach(({ x, y }, side) => {
    panel(layer, x - width / 2, y - height / 2, width, height);
    heading(layer, titles[side], x, 17, shades[side]);
  });
}

export function arrow(layer: Layer, from: Vec2, to: Vec2, shade: Color): void {
  const length = distance(from.x, from.y, to.x, to.y);
  const tip = Math.min(7, length);
  layer.push(from.x, from.y, angleToPoint(from.x, from.y, to.x, to.y));
  layer.rectangle(0, -1, length - tip, 2, shade);
  layer.triangle(length - tip, -4, length, 0, length - tip, 4, shade);
  layer.pop();
}
