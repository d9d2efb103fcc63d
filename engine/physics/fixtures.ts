import { PIXELS_PER_METER, uncached, type Box2DModule } from './box2d';
import type { Piece } from './shapes';

export interface Material {
  friction: number;
  restitution: number;
  density: number;
}

export function createFixture(
  box2d: Box2DModule,
  body: Box2D.b2Body,
  piece: Piece,
  material: Material,
): Box2D.b2Fixture {
  const shape = createShape(box2d, piece);
  const definition = new box2d.b2FixtureDef();
  definition.shape = shape;
  definition.friction = material.friction;
  definition.restitution = material.restitution;
  definition.restitutionThreshold = 0;
  definition.density = material.density * piece.weight;
  const fixture = uncached(box2d, body.CreateFixture(definition));
  box2d.destroy(definition);
  box2d.destroy(shape);
  return fixture;
}

function createShape(box2d: Box2DModule, piece: Piece): Box2D.b2Shape {
  if (piece.kind === 'circle') {
    const circle = new box2d.b2CircleShape();
    circle.m_radius = piece.radius / PIXELS_PER_METER;
    uncached(box2d, circle.m_p).Set(piece.x / PIXELS_PER_METER, piece.y / PIXELS_PER_METER);
    return circle;
  }
  const count = piece.points.length / 2;
  const [array, free] = box2d.toFloatArray(piece.points.map((value) => value / PIXELS_PER_METER));
  const first = box2d.getPointer(uncached(box2d, array));
  const pointAt = (index: number): number => first + index * 2 * Float32Array.BYTES_PER_ELEMENT;
  try {
    if (piece.kind === 'convex') {
      const polygon = new box2d.b2PolygonShape();
      polygon.Set(first, count);
      return polygon;
    }
    const chain = new box2d.b2ChainShape();
    if (piece.loop) chain.CreateLoop(first, count);
    // Ghost points that fold back on the chain make its two tips solid.
    else chain.CreateChain(first, count, pointAt(1), pointAt(count - 2));
    return chain;
  } finally {
    free();
  }
}
