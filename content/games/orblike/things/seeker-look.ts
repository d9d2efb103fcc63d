import { glow, shadow } from '../effects/light';
import { floor, game } from '../layers';

export type SeekerState = 'roam' | 'hunt' | 'wind up' | 'lunge' | 'reel';

/** What tells one kind of seeker from another. */
export interface Breed {
  health: number;
  scale: number;
  tint: Color;
  /** It winds up from this near, in pixels. */
  reach: number;
  /** Seconds for which it winds up, and for which a fireball knocks it back. */
  warning: number;
  stagger: number;
}

/** What it needs to know of a seeker. */
interface Body extends Vec2 {
  state: SeekerState;
  heading: number;
  health: number;
}

export function drawSeeker(body: Body, breed: Breed, swell: number, flashing: boolean): void {
  const { x, y, state, heading } = body;
  const warning = state === 'wind up';
  glow(floor, body, 24 * breed.scale, breed.tint, 22);
  shadow(x, y + 5 * breed.scale, 12 * breed.scale);
  if (warning) drawLane(body, breed);

  const size = swell * breed.scale;
  const stretch = state === 'lunge' ? 1.35 : warning ? 0.8 : 1;
  const tint = flashing ? colors.white : warning ? colors.yellow : breed.tint;
  game.push(x, y, heading, size * stretch, size / stretch);
  game.roundedRectangle(-7, -3, 14, 6, 3, tint);
  game.circle(3.5, 0, 1.4, state === 'roam' || warning ? colors.bg : colors.white);
  game.pop();
  if (body.health < breed.health) drawHealth(body, breed);
}

/** The strip of floor that it is about to lunge down. */
function drawLane({ x, y, heading }: Body, { scale, reach, tint }: Breed): void {
  const [near, far] = [withAlpha(tint, 170), withAlpha(tint, 20)];
  floor.push(x, y, heading);
  floor.rectangleGradientH(0, -4 * scale, reach + 20, 8 * scale, near, far);
  floor.pop();
}

/** A pip for each fireball that it can still take. */
function drawHealth({ x, y, health }: Body, breed: Breed): void {
  const [left, top] = [Math.round(x - 1.5 * breed.health), Math.round(y - 4 - 7 * breed.scale)];
  for (let pip = 0; pip < breed.health; pip++) {
    game.rectangle(left + 3 * pip, top, 2, 2, withAlpha(colors.fg, pip < health ? 255 : 50));
  }
}
