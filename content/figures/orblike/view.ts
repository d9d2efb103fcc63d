/** All of a tutorial map, with room for its outline to stray. */
export const BOUNDS: Bounds = { x: -24, y: -48, width: 1008, height: 368 };

/** Draws the world round `focus`, magnified, in one part of the screen and nowhere else. */
export function inWindow(
  layer: Layer,
  { x, y, width, height }: Bounds,
  focus: Vec2,
  zoom: number,
  draw: () => void,
): void {
  layer.stencilMask();
  layer.roundedRectangle(x, y, width, height, 4, colors.white);
  layer.stencilTest();
  layer.push(x + width / 2, y + height / 2, 0, zoom, zoom);
  layer.push(-Math.round(focus.x), -Math.round(focus.y));
  draw();
  layer.pop();
  layer.pop();
  layer.stencilOff();
}

/** The item that is chosen, or for `'tour'` each of them in turn. */
export function toured<Name extends string>(
  choice: Name | 'tour',
  names: readonly Name[],
  seconds: number,
  time = an.time,
): Name {
  return choice === 'tour' ? names[Math.floor(time / seconds) % names.length] : choice;
}

/** Draws a picture that has one texel for each cell of a field, over that field's area. */
export function drawOverField(layer: Layer, image: Image, { area, cellSize }: DistanceField): void {
  layer.image(image, area.x + area.width / 2, area.y + area.height / 2, { scale: cellSize });
}

/** Triangles in hues that tell each from its neighbours. */
export function drawTriangles(layer: Layer, triangles: Vec2[][]): void {
  const hueOf = (index: number): number => 195 + ((index * 37) % 110);
  triangles.forEach((corners, index) => layer.polygon(corners, hsl(hueOf(index), 0.42, 0.36)));
  triangles.forEach((corners, index) => {
    layer.polyline(corners, 1, hsl(hueOf(index), 0.5, 0.58));
  });
}
