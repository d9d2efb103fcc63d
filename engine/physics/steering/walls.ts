import { an } from '../../core/current';
import type { GameObject } from '../../core/game-object';
import { internal } from '../../core/internal';
import type { Selector } from '../../core/selector';
import { length, normalize, rotate, type Vec2 } from '../../math/vector';
import { Figure } from '../figure';
import { shapesNear } from '../queries';
import { nearer, Ray, type Crossing } from '../ray';
import type { Mover } from './mover';

/** Radians from the heading, and shares of the look-ahead. */
const FEELERS = [
  { angle: 0, share: 1 },
  { angle: -0.6, share: 0.7 },
  { angle: 0.6, share: 0.7 },
  { angle: -1.4, share: 0.4 },
  { angle: 1.4, share: 0.4 },
];
/** Close to a wall, avoiding it outweighs this many other behaviours. */
const URGENCY = 4;

export function avoidWalls(
  call: string,
  mover: Mover,
  owner: GameObject,
  walls: Selector | readonly Selector[],
  lookAhead: number,
): Vec2 {
  const { position, velocity } = mover;
  const { x, y } = position;
  const around = new Figure('circle', [x, y], lookAhead);
  const figures = shapesNear(an.physics[internal], call, around, walls)
    .filter(({ part }) => part.owner !== owner)
    .map((shape) => shape.figure());
  if (figures.length === 0) return { x: 0, y: 0 };

  const heading = normalize(velocity.x, velocity.y);
  const push = { x: 0, y: 0 };
  let closeness = 0;
  for (const { angle, share } of FEELERS) {
    const reach = rotate(heading.x * lookAhead * share, heading.y * lookAhead * share, angle);
    const ray = new Ray(x, y, x + reach.x, y + reach.y);
    const hit = figures.reduce<Crossing | undefined>(
      (best, f) => nearer(best, ray.cast(f)),
      undefined,
    );
    if (!hit) continue;
    push.x += hit.normalX * (1 - hit.fraction);
    push.y += hit.normalY * (1 - hit.fraction);
    closeness = Math.max(closeness, 1 - hit.fraction);
  }
  if (closeness === 0) return { x: 0, y: 0 };

  // Between the two sides of a corridor the pushes cancel, and it carries straight on.
  const balance = Math.min(1, length(push.x, push.y) / closeness);
  // Only backing off would stall it against whatever draws it on, so it also slides along the wall.
  const away = normalize(push.x, push.y);
  const side = heading.x * away.y - heading.y * away.x >= 0 ? 1 : -1;
  const urgency = closeness * balance * URGENCY;
  return mover.head(
    away.x * closeness + away.y * side,
    away.y * closeness - away.x * side,
    mover.maxSpeed,
    urgency,
  );
}
