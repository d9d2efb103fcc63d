import { an } from '../../core/current';
import { GameObject } from '../../core/game-object';
import type { Vec2 } from '../../math/vector';
import type { BodyType } from '../../physics/body';
import { Collider } from '../../physics/collider';
import { NO_SHAPE } from '../../physics/rig';
import { Type } from '../vm/c-api';
import type { Lua } from '../vm/lua';
import type { Pusher } from '../vm/stack';

/** A Lua script's body. Unlike a TypeScript object, its entity does not move with it. */
export class Body extends GameObject {
  readonly collider: Collider;
  /** The id of its entity, as a rule. */
  userData: bigint | undefined;
  wanderAngle: number | undefined;

  constructor(type: string, x: number, y: number) {
    super({ x, y });
    this.collider = this.add(new Collider('', type as BodyType, NO_SHAPE));
    an.add(this);
  }
}

/** An argument that is a body or a collider, alive or not. */
export function findBody(lua: Lua, at: number): Body | undefined {
  const found = lua.handles.find(at, 'body');
  return found instanceof Body ? found : undefined;
}

export function bodyAt(lua: Lua, at: number): Body {
  const body = findBody(lua, at);
  if (body && !body.dead) return body;
  const wasOne =
    body || (lua.type(at) === Type.Table && lua.withField(at, 'shape_type', () => true));
  if (wasOne) throw new Error('this collider has been destroyed');
  return lua.reject(at, 'collider');
}

/** That of an entity's `collider`, or none. */
export function velocityAt(lua: Lua, at: number): Vec2 {
  const body = lua.withField(at, 'collider', (collider) => findBody(lua, collider));
  return body && !body.dead ? body.collider.getVelocity() : { x: 0, y: 0 };
}

/** Undefined if the body has none, or either is gone. */
export function entityOf(lua: Lua, { userData, dead }: Body): Pusher | undefined {
  if (dead || userData === undefined) return undefined;
  const push = (): void => {
    lua.global('entities');
    lua.api.lua_geti(lua.state, -1, userData);
    lua.collapse();
  };
  push();
  return lua.popped(lua.has(-1)) ? push : undefined;
}
