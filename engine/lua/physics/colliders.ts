import { checkChoice } from '../../core/check';
import { BodyShape } from '../../physics/body-shape';
import type { Collider } from '../../physics/collider';
import { MIN_SIZE, type ColliderShape } from '../../physics/shapes';
import { Type } from '../vm/c-api';
import { xy, type Lua, type Native } from '../vm/lua';
import type { Value } from '../vm/stack';
import { Body, bodyAt, findBody } from './body';
import type { Units } from './units';
import { checkTag } from './world';

type ShapeKind = (typeof KINDS)[number];
interface Placing {
  sensor: boolean;
  offset_x: number;
  offset_y: number;
  angle: number;
}

const KINDS = ['circle', 'box', 'capsule', 'polygon', 'chain'] as const;
const MATERIALS = { friction: 'Friction', restitution: 'Restitution', density: 'Density' } as const;

/** Each call on a body is both a collider's method and a `physics_` function. */
export function bindColliders(lua: Lua, units: Units): void {
  const collider = (): Collider => bodyAt(lua, 1).collider;
  const n = (at: number): number => lua.number(at);
  /** Box2D 3 takes a thinner box than Box2D 2 does. */
  const side = (at: number): number => (n(at) > 0 ? Math.max(MIN_SIZE, n(at)) : n(at));
  const owners = new WeakMap<BodyShape, Collider>();
  const shapeAt = (at: number): BodyShape => lua.handles.get(at, BodyShape, 'shape');

  /** The shape whose sizes start at `at`, and where its options are. */
  function readShape(kind: ShapeKind, at: number, loop: boolean): [ColliderShape, number] {
    if (kind === 'circle') return [{ circle: n(at) }, at + 1];
    if (kind === 'box') return [{ box: [side(at), side(at + 1)] }, at + 2];
    if (kind === 'capsule') return [{ capsule: [n(at), n(at + 1)] }, at + 2];
    if (kind === 'polygon') return [{ polygon: lua.numbers(at) }, at + 1];
    return [{ chain: lua.numbers(at), loop }, lua.type(at + 1) === Type.Table ? at + 1 : at + 2];
  }

  function addShape(to: Collider, kind: ShapeKind, at: number, loop: boolean): Value {
    const tag = checkTag(lua.string(2));
    const [shape, optionsAt] = readShape(kind, at, loop);
    const given = lua.type(optionsAt) === Type.Table ? lua.options<Placing>(optionsAt) : {};
    const { sensor, offset_x: offsetX, offset_y: offsetY, angle } = given;
    if (to.physicsTag === '') Object.assign(to, { physicsTag: tag });
    const options = { sensor: Boolean(sensor), offsetX, offsetY, angle, density: units.density };
    const added = to.addShape(tag, shape, options);
    owners.set(added, to);
    return lua.handles.of(added);
  }

  function geometryOf(shape: BodyShape): Value {
    const { kind, points, radius } = shape.getGeometry();
    const [first, second] = points;
    const common = { type: kind, tag: shape.tag, sensor: shape.isSensor() };
    if (kind === 'circle') return { ...common, ...first, radius };
    if (kind === 'capsule')
      return { ...common, x1: first.x, y1: first.y, x2: second.x, y2: second.y, radius };
    return { ...common, vertices: points.flatMap(({ x, y }) => [x, y]) };
  }

  const calls: Record<string, Native> = {
    get_position: () => xy(collider().getPosition()),
    set_position: () => collider().setPosition(n(2), n(3)),
    get_angle: () => collider().getAngle(),
    set_angle: () => collider().setAngle(n(2)),
    get_velocity: () => xy(collider().getVelocity()),
    set_velocity: () => collider().setVelocity(n(2), n(3)),
    get_angular_velocity: () => collider().getAngularVelocity(),
    set_angular_velocity: () => collider().setAngularVelocity(n(2)),
    set_linear_damping: () => collider().setLinearDamping(n(2)),
    set_angular_damping: () => collider().setAngularDamping(n(2)),
    set_gravity_scale: () => collider().setGravityScale(n(2)),
    set_fixed_rotation: () => collider().setFixedRotation(lua.boolean(2)),
    set_bullet: () => collider().setBullet(lua.boolean(2)),
    set_center_of_mass: () => collider().setCenterOfMass(n(2), n(3)),
    set_awake: () => collider().setAwake(lua.boolean(2)),
    is_awake: () => collider().isAwake(),
    apply_force: () => collider().applyForce(n(2), n(3)),
    apply_force_at: () => collider().applyForceAt(n(2), n(3), n(4), n(5)),
    apply_impulse: () => collider().applyImpulse(n(2), n(3)),
    apply_impulse_at: () => collider().applyImpulseAt(n(2), n(3), n(4), n(5)),
    apply_torque: () => collider().applyTorque(n(2) / units.density),
    apply_angular_impulse: () => collider().applyAngularImpulse(n(2) / units.density),
    get_mass: () => collider().getMass(),
    get_body_type: () => collider().bodyType,
    get_shapes_geometry: () => collider().getShapes().map(geometryOf),
  };
  for (const kind of KINDS)
    calls[`add_${kind}`] = () => addShape(collider(), kind, 3, lua.boolean(4));
  for (const [name, call] of Object.entries(calls)) lua.define({ [`physics_${name}`]: call });
  lua.define(calls, 'collider');

  for (const [name, Name] of Object.entries(MATERIALS)) {
    const unit = (): number => (name === 'density' ? units.density : 1);
    const get = (shape: BodyShape): number => shape[`get${Name}`]() / unit();
    const set = (shape: BodyShape): void => shape[`set${Name}`](n(2) * unit());
    const chosen = (at: number): BodyShape =>
      lua.has(at) ? shapeAt(at) : (collider().getShapes()[0] ?? shapeAt(at));
    lua.define(
      { [`get_${name}`]: () => get(chosen(2)), [`set_${name}`]: () => set(chosen(3)) },
      'collider',
    );
    lua.define({
      [`physics_shape_get_${name}`]: () => get(shapeAt(1)),
      [`physics_shape_set_${name}`]: () => set(shapeAt(1)),
    });
  }

  lua.define(
    {
      collider() {
        if (lua.boolean(1)) lua.expect(1, Type.Table);
        const kind = lua.string(4) as ShapeKind;
        checkChoice('collider', 'the shape', kind, KINDS);
        const id = lua.boolean(1)
          ? lua.withField(1, 'id', (at) => lua.isInteger(at) && lua.integer(at))
          : false;
        const body = new Body(lua.string(3), 0, 0);
        if (typeof id === 'number') body.userData = BigInt(id);
        try {
          const shape = addShape(body.collider, kind, 5, true);
          const names = { tag: lua.at(2), body_type: lua.at(3), shape_type: kind };
          return {
            ...names,
            body: lua.handles.of(body),
            [kind === 'chain' ? 'chain' : 'shape']: shape,
          };
        } catch (error) {
          body.kill();
          throw error;
        }
      },
    },
    'native',
  );
  lua.define(
    {
      sync() {
        lua.expect(1, Type.Table);
        const body = findBody(lua, 1);
        if (!body || body.dead) return;
        lua.withField(1, 'owner', (owner) => {
          lua.setField(owner, 'x', body.x);
          lua.setField(owner, 'y', body.y);
        });
      },
      destroy() {
        lua.expect(1, Type.Table);
        findBody(lua, 1)?.kill();
        lua.setField(1, 'body', undefined);
      },
      destroy_shape: () => shapeAt(2).remove(),
      set_filter_group: () => collider().setFilterGroup(lua.integer(2)),
    },
    'collider',
  );
  lua.define({
    physics_create_body: () =>
      lua.handles.of(new Body(lua.string(1), lua.number(2, 0), lua.number(3, 0))),
    physics_destroy_body: () => findBody(lua, 1)?.kill(),
    physics_body_is_valid: () => findBody(lua, 1)?.dead === false,
    physics_set_transform() {
      collider().setPosition(n(2), n(3));
      collider().setAngle(n(4));
    },
    physics_shape_set_filter_group: () => owners.get(shapeAt(1))!.setFilterGroup(lua.integer(2)),
    physics_set_user_data: () => void (bodyAt(lua, 1).userData = BigInt(lua.integer(2))),
    physics_get_user_data: () => findBody(lua, 1)?.userData ?? null,
  });
}
