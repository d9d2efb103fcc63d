import { type Steering, turning } from './movement/head';
import { waypoints } from './movement/waypoints';

export const ROAD_RADIUS = 9;
export const USUAL: Steering = { speed: 100, seek: 15 };
/** Pixels between the road's points. */
const SLEEPER = 6;

/** The head swings wide of its waypoints, so the road is laid where it goes at its usual settings. */
export const road = survey(USUAL);

/** Pixels from the middle of the road: negative inside the loop. */
export function roadDistance(point: Vec2): number {
  return geometry.signedDistance(road, point);
}

/** Steers as the head does, a pixel at a time. The first lap only settles it into its line. */
function survey({ speed, seek }: Steering): Vec2[] {
  const { time, corner } = turning(speed);
  const points: Vec2[] = [];
  let { x, y } = waypoints[0];
  let heading = 0;
  for (let reached = 0, pixels = 0; reached < 2 * waypoints.length; pixels++) {
    const target = waypoints[(reached + 1) % waypoints.length];
    const bearing = angleToPoint(x, y, target.x, target.y);
    const pace = speed * (1 - (corner * Math.abs(angleDelta(heading, bearing))) / Math.PI);
    heading = lerpAngleDt(0.7, time, 1 / pace, heading, bearing);
    x += Math.cos(heading);
    y += Math.sin(heading);
    if (distance(x, y, target.x, target.y) < seek) reached++;
    if (reached >= waypoints.length && pixels % SLEEPER === 0) points.push({ x, y });
  }
  return points;
}
