import { an } from '../../core/current';
import type { HitEvent } from '../../physics/events';
import type { Lua } from '../vm/lua';
import type { Value } from '../vm/stack';
import { entityOf, type Body } from './body';
import { checkTag } from './world';

type Event = Pick<HitEvent<Body, Body>, 'a' | 'b' | 'tagA' | 'tagB'> &
  Partial<HitEvent<Body, Body>>;

/** What each kind of event is called for entities and for bodies. */
const NAMES = {
  collisionBegin: ['collision_entities_begin', 'physics_get_collision_begin'],
  collisionEnd: ['collision_entities_end', 'physics_get_collision_end'],
  sensorBegin: ['sensor_entities_begin', 'physics_get_sensor_begin'],
  sensorEnd: ['sensor_entities_end', 'physics_get_sensor_end'],
  hits: ['hit_entities', 'physics_get_hit'],
} as const;

export function bindEvents(lua: Lua): void {
  function ofEntities({
    x,
    y,
    normalX: nx,
    normalY: ny,
    approachSpeed,
    ...bodies
  }: Event): Value[] {
    const [a, b] = [entityOf(lua, bodies.a), entityOf(lua, bodies.b)];
    return a && b ? [{ a, b, x, y, nx, ny, approach_speed: approachSpeed }] : [];
  }

  function ofBodies(event: Event): Value {
    return {
      body_a: lua.handles.of(event.a),
      body_b: lua.handles.of(event.b),
      tag_a: event.tagA,
      tag_b: event.tagB,
      point_x: event.x,
      point_y: event.y,
      normal_x: event.normalX,
      normal_y: event.normalY,
      approach_speed: event.approachSpeed,
    };
  }

  for (const [kind, [forEntities, forBodies]] of Object.entries(NAMES)) {
    const events = (): Event[] =>
      an.physics[kind as 'hits'](
        checkTag(lua.string(1)),
        checkTag(lua.string(2)),
      ) as unknown as Event[];
    lua.define({
      [forEntities]: () => events().flatMap(ofEntities),
      [forBodies]: () => events().map(ofBodies),
    });
  }
}
