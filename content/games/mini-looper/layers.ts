// Layers are shown in the order they are made, so the first is at the bottom.
export const ground = an.layer('ground');
export const shadows = an.layer('shadows');
export const game = an.layer('game');
export const hud = an.layer('hud');

/** A rounded block with a drop shadow, turned about its centre. */
export function drawBlock(
  at: Vec2,
  width: number,
  height: number,
  turn: number,
  fill: Color,
): void {
  const paint = (layer: Layer, offset: number, color: Color): void => {
    layer.push(at.x + offset, at.y + offset, turn);
    layer.roundedRectangle(-width / 2, -height / 2, width, height, 2.5, color);
    layer.pop();
  };
  paint(shadows, 1.5, withAlpha(colors.black, 160));
  paint(game, 0, fill);
}
