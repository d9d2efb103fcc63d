import { an } from '../../core/current';
import type { GameObject } from '../../core/game-object';
import type { RayHit } from '../../physics/queries';
import { listedName } from '../bindings/names';
import type { Lua } from '../vm/lua';
import type { Value } from '../vm/stack';
import { entityOf, type Body } from './body';
import { checkTag } from './world';

export function bindQueries(lua: Lua): void {
  const { physics } = an;
  const n = (at: number): number => lua.number(at);
  const tags = (at: number): string[] =>
    lua.list(at, (item) => checkTag(listedName(lua, item, 'each tag')));
  const areas: Record<string, () => GameObject[]> = {
    point: () => physics.queryPoint(n(1), n(2), tags(3)),
    circle: () => physics.queryCircle(n(1), n(2), n(3), tags(4)),
    aabb: () => physics.queryBox(n(1), n(2), n(3), n(4), tags(5)),
    box: () => physics.queryBox(n(1), n(2), n(3), n(4), tags(6), { angle: n(5) }),
    capsule: () => physics.queryCapsule(n(1), n(2), n(3), n(4), n(5), tags(6)),
    polygon() {
      const points = lua.numbers(3).map((value, i) => value + n(1 + (i % 2)));
      return physics.queryPolygon(points, tags(4));
    },
  };

  /** An entity may have several bodies, and is listed once. */
  function entitiesOf(bodies: Body[]): Value[] {
    const distinct = new Map(bodies.map((body) => [body.userData, body]));
    return [...distinct.values()].flatMap((body) => entityOf(lua, body) ?? []);
  }

  for (const [area, find] of Object.entries(areas)) {
    lua.define({
      [`query_entities_${area}`]: () => entitiesOf(find() as Body[]),
      [`physics_query_${area}`]: () => find().map((body) => lua.handles.of(body)),
    });
  }

  const hits = (): RayHit<Body>[] =>
    physics.raycastAll(n(1), n(2), n(3), n(4), tags(5)) as RayHit<Body>[];
  const placeOf = ({ x, y, normalX, normalY, fraction, tag }: RayHit): Record<string, Value> => ({
    point_x: x,
    point_y: y,
    normal_x: normalX,
    normal_y: normalY,
    fraction,
    tag,
  });
  const bodyHit = (hit: RayHit<Body> | undefined): Value =>
    hit && { body: lua.handles.of(hit.object), ...placeOf(hit) };
  const entityHit = (hit: RayHit<Body> | undefined): Value => {
    const entity = hit && entityOf(lua, hit.object);
    return entity && { entity, ...placeOf(hit) };
  };

  lua.define({
    physics_raycast: () => bodyHit(hits()[0]) ?? null,
    physics_raycast_all: () => hits().map(bodyHit),
    raycast_entity: () => entityHit(hits()[0]) ?? null,
    raycast_entities_all: () => hits().map(entityHit).filter(Boolean),
  });
}
