/** How far out each waypoint lies, as a share of the ellipse: low ones are notches, high ones bulges. */
const RADII = [
  1, 1.15, 1.22, 0.95, 0.6, 0.9, 1.1, 1.2, 1.05, 0.7, 0.5, 0.85, 1.15, 1.1, 0.65, 1, 1.2, 0.8,
];

export const waypoints: Vec2[] = RADII.map((radius, index) => {
  const outwards = direction((2 * Math.PI * index) / RADII.length);
  return { x: 240 + 170 * radius * outwards.x, y: 135 + 95 * radius * outwards.y };
});
