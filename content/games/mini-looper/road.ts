import { ground } from './layers';
import { waypoints } from './movement/waypoints';

/** Draws the road, and a ring round the waypoint that the head is making for. */
export function drawRoad(target: Vec2, seek: number): void {
  waypoints.forEach((from, index) => {
    const to = waypoints[(index + 1) % waypoints.length];
    ground.capsule(from.x, from.y, to.x, to.y, 11, color('#222224'));
  });
  ground.polygonLine(waypoints, color('#38383b'));
  for (const { x, y } of waypoints) ground.circle(x, y, 2, colors.grey);
  ground.circleLine(target.x, target.y, seek, withAlpha(colors.yellow, 110));
}
