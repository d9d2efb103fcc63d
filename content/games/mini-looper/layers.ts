/** The ground is painted once. Every other layer is drawn afresh for each frame. */
export const ground = an.layer('ground', { persistent: true });
export const floor = an.layer('floor');
export const game = an.layer('game');
export const effects = an.layer('effects');
export const hud = an.layer('hud');

const SHADOW = withAlpha(colors.black, 120);

/** Puts the layers on the screen. All but the interface shake. */
export function showLayers(): void {
  game.render();
  // One black copy of the whole layer gives everything on it a shadow.
  floor.image(game, an.width / 2 + 2, an.height / 2 + 2, { tint: SHADOW });
  for (const layer of [ground, floor, effects, hud]) layer.render();

  const { x, y } = an.camera.shake.getEffects();
  for (const layer of [ground, floor, game, effects]) layer.draw(Math.round(x), Math.round(y));
  hud.draw();
}

/** A rounded rectangle round the origin, for use after a `push`. */
export function block(layer: Layer, width: number, height: number, fill: Color): void {
  const radius = Math.min(width, height) * 0.3;
  layer.roundedRectangle(-width / 2, -height / 2, width, height, radius, fill);
}

/** A pool of light on the ground. `strength` is from 0 to 1. */
export function glow({ x, y }: Vec2, radius: number, light: Color, strength: number): void {
  floor.circleGradient(x, y, radius, withAlpha(light, 255 * strength), withAlpha(light, 0));
}

/** A small health bar, centred on `x`. */
export function healthBar(x: number, y: number, width: number, share: number, fill: Color): void {
  const [left, top] = [Math.round(x - width / 2), Math.round(y)];
  effects.rectangle(left, top, width, 2, colors.bg);
  effects.rectangle(left, top, Math.ceil(width * share), 2, fill);
}
