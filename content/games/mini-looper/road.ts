import { ground } from './layers';

/** How far out each waypoint lies, as a share of the ellipse: low ones are notches, high ones bulges. */
const RADII = [
  1, 1.15, 1.22, 0.95, 0.6, 0.9, 1.1, 1.2, 1.05, 0.7, 0.5, 0.85, 1.15, 1.1, 0.65, 1, 1.2, 0.8,
];

export const waypoints: Vec2[] = RADII.map((radius, index) => {
  const outwards = direction((2 * Math.PI * index) / RADII.length);
  return { x: 240 + 170 * radius * outwards.x, y: 135 + 95 * radius * outwards.y };
});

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
