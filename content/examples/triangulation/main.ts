const game = an.layer('game');
const k = tune({ holes: true, corners: [28, 8, 60] });

/** A lumpy ellipse. Its points go round in order, so it cannot cross itself. */
function blob(
  x: number,
  width: number,
  height: number,
  corners: number,
): Vec2[] {
  return geometry.regularPolygon(corners, 1).map((way) => {
    const lump = 1 + 0.25 * an.random.noise(way.x * 2 + x, way.y * 2, 0.5);
    return { x: x + way.x * width * lump, y: way.y * height * lump };
  });
}

function cut(): Vec2[][] {
  const outline = blob(0, 185, 100, k.corners);
  const holes = k.holes ? [-85, 0, 85].map((x) => blob(x, 26, 34, 8)) : [];
  return geometry.triangulate(outline, holes);
}

let triangles = cut();
an.timer.watch(k, 'corners', () => (triangles = cut()));
an.timer.watch(k, 'holes', () => (triangles = cut()));

export function update(): void {
  const spread = 0.1 - 0.1 * Math.cos(an.time * 1.2);
  for (const triangle of triangles) {
    const { x, y } = geometry.centroid(triangle);
    const tint = mix(colors.blue, colors.purple, clamp(x / 300 + 0.5, 0, 1));
    game.push(240 + x * spread, 135 + y * spread);
    game.polygon(triangle, darken(tint, 0.45));
    game.polygonLine(triangle, tint);
    game.pop();
  }
}
