/** Stretches a texture over an area of the world. Every mesh made here shows it in the same place. */
export function worldMesh(points: Vec2[], triangles: number[], area: Bounds): Mesh {
  const uvs = points.map(({ x, y }) => ({
    x: (x - area.x) / area.width,
    y: (y - area.y) / area.height,
  }));
  return new Mesh(points, { triangles, uvs });
}

/** A mesh of loose triangles, such as `geometry.triangulate` gives. */
export function fillMesh(triangles: Vec2[][], area: Bounds): Mesh {
  const points = triangles.flat();
  return worldMesh(points, [...points.keys()], area);
}

/** A line along an outline, `width` pixels thick. */
export function strokeMesh(outline: Vec2[], width: number, area: Bounds): Mesh {
  return quadMesh(outline, area, (from, to) => {
    const way = normalize(to.x - from.x, to.y - from.y);
    const [x, y] = [(way.x * width) / 2, (way.y * width) / 2];
    // Each piece runs a little past its ends, which closes the corners.
    return [
      { x: from.x - x / 2 + y, y: from.y - y / 2 - x },
      { x: to.x + x / 2 + y, y: to.y + y / 2 - x },
      { x: to.x + x / 2 - y, y: to.y + y / 2 + x },
      { x: from.x - x / 2 - y, y: from.y - y / 2 + x },
    ];
  });
}

/** A curtain that hangs `height` pixels down the screen from an outline. */
export function curtainMesh(outline: Vec2[], height: number, area: Bounds): Mesh {
  return quadMesh(outline, area, (from, to) => [
    from,
    to,
    { x: to.x, y: to.y + height },
    { x: from.x, y: from.y + height },
  ]);
}

/** The indices that cut each run of four points into two triangles. */
export function quadTriangles(count: number): number[] {
  const indices: number[] = [];
  for (let first = 0; first < 4 * count; first += 4) {
    indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
  }
  return indices;
}

function quadMesh(outline: Vec2[], area: Bounds, quadOf: (from: Vec2, to: Vec2) => Vec2[]): Mesh {
  const points = outline.flatMap((from, i) => quadOf(from, outline[(i + 1) % outline.length]));
  return worldMesh(points, quadTriangles(outline.length), area);
}
