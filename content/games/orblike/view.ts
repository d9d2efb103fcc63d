import { HEIGHT, WIDTH } from './corridor';
import { floor, game, wallEdge } from './layers';

/** How far past the map's bounds the view may go, since the outline can leave them too. */
const MARGIN = 24;

/** The part of the world that is on screen, by its top left corner. */
class View {
  x = -MARGIN;
  y = 0;

  /** Eases towards `target`, and shifts the world's layers to match for the rest of the tick. */
  follow(target: Vec2, dt: number): void {
    const x = clamp(target.x - an.width / 2, -MARGIN, WIDTH + MARGIN - an.width);
    const y = clamp(target.y - an.height / 2, -MARGIN, HEIGHT + MARGIN - an.height);
    this.x = lerpDt(0.9, 0.5, dt, this.x, x);
    this.y = lerpDt(0.9, 0.5, dt, this.y, y);
    // Whole pixels keep the walls from shimmering as they scroll.
    for (const layer of [floor, wallEdge, game])
      layer.push(-Math.round(this.x), -Math.round(this.y));
  }

  toWorld(onScreen: Vec2): Vec2 {
    return { x: onScreen.x + this.x, y: onScreen.y + this.y };
  }
}

export const view = new View();
