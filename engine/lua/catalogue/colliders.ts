import type { LuaEntry, LuaSubject } from './entry';

const pascalCase = (name: string): string =>
  name.replace(/(?:^|_)(\w)/g, (_, letter: string) => letter.toUpperCase());

/** The two methods for something that a body has. */
function property(name: string, values: string, meaning: string): LuaEntry[] {
  const ts = pascalCase(name);
  return [
    {
      usage: `collider:get_${name}()`,
      returns: values,
      doc: `Gives ${meaning}.`,
      ts: `Collider.get${ts}`,
    },
    { usage: `collider:set_${name}(${values})`, doc: `Sets ${meaning}.`, ts: `Collider.set${ts}` },
  ];
}

/** The two methods for something that each shape has. */
function material(name: string, meaning: string): LuaEntry[] {
  const [ts, rest] = [pascalCase(name), "Without a `shape`, it is the collider's first."];
  return [
    {
      usage: `collider:get_${name}(shape?)`,
      returns: name,
      doc: `Gives ${meaning}. ${rest}`,
      ts: `Collider.get${ts}`,
    },
    {
      usage: `collider:set_${name}(${name}, shape?)`,
      doc: `Sets ${meaning}. ${rest}`,
      ts: `Collider.set${ts}`,
    },
  ];
}

export const colliders: LuaSubject = {
  slug: 'colliders',
  title: 'Colliders and steering',
  entries: [
    {
      usage: 'collider(owner, tag, body_type, shape, ...)',
      returns: 'collider',
      doc: "Makes a `'static'`, `'dynamic'` or `'kinematic'` body at 0, 0 for an entity. After `shape` come its sizes: a `'circle'` has a radius, a `'box'` a width and height, a `'capsule'` a length and radius, and a `'polygon'` or `'chain'` a flat list of points. A last table may have `sensor`, `offset_x`, `offset_y` and a box's `angle`.",
      ts: 'Collider.constructor',
    },
    {
      usage: 'collider:sync()',
      doc: "Copies the body's position to its owner's `x` and `y`. Call it in each update.",
    },
    {
      usage: 'collider:destroy()',
      doc: 'Takes the body out of the world. A second call is harmless.',
      ts: 'GameObject.kill',
    },
    ...property('position', 'x, y', 'where the body is'),
    ...property('angle', 'angle', 'how far the body is turned, in radians'),
    ...property('velocity', 'vx, vy', "the body's velocity, in pixels a second"),
    ...property('angular_velocity', 'spin', "the body's spin, in radians a second"),
    ...material('friction', 'how much a shape grips'),
    ...material('restitution', 'how much a shape bounces, from 0 to 1'),
    ...material('density', "a shape's mass for its area"),
    {
      usage: 'collider:set_linear_damping(damping)',
      doc: 'Makes the body slow down by itself.',
      ts: 'Collider.setLinearDamping',
    },
    {
      usage: 'collider:set_angular_damping(damping)',
      doc: "Makes the body's spin die away.",
      ts: 'Collider.setAngularDamping',
    },
    {
      usage: 'collider:set_gravity_scale(scale)',
      doc: 'Multiplies gravity for this body. At 0 it floats.',
      ts: 'Collider.setGravityScale',
    },
    {
      usage: 'collider:set_fixed_rotation(fixed)',
      doc: 'Sets whether the body is kept from turning.',
      ts: 'Collider.setFixedRotation',
    },
    {
      usage: 'collider:set_bullet(bullet)',
      doc: 'Sets whether extra care is taken that a fast body does not pass through others.',
      ts: 'Collider.setBullet',
    },
    {
      usage: 'collider:set_center_of_mass(x, y)',
      doc: 'Moves the point that the body balances on, measured from its position.',
      ts: 'Collider.setCenterOfMass',
    },
    {
      usage: 'collider:set_filter_group(group)',
      doc: 'Lets the body pass through others of the same group. 0 is no group.',
      ts: 'Collider.setFilterGroup',
    },
    {
      usage: 'collider:set_awake(awake)',
      doc: 'Wakes the body, or puts it to sleep.',
      ts: 'Collider.setAwake',
    },
    {
      usage: 'collider:is_awake()',
      returns: 'boolean',
      doc: 'Whether the body is being simulated. One that has lain still falls asleep.',
      ts: 'Collider.isAwake',
    },
    {
      usage: 'collider:get_mass()',
      returns: 'mass',
      doc: "Gives the body's mass. At a density of 1, a box 64 pixels square has a mass of 1.",
      ts: 'Collider.getMass',
    },
    {
      usage: 'collider:get_body_type()',
      returns: 'string',
      doc: "Gives `'static'`, `'dynamic'` or `'kinematic'`.",
      ts: 'Collider.bodyType',
    },
    {
      usage: 'collider:apply_force(fx, fy)',
      doc: 'Pushes the body during the next step. The force divided by the mass is in pixels a second squared.',
      ts: 'Collider.applyForce',
    },
    {
      usage: 'collider:apply_force_at(fx, fy, x, y)',
      doc: 'Pushes the body at a point of the world, which may turn it too.',
      ts: 'Collider.applyForceAt',
    },
    {
      usage: 'collider:apply_impulse(ix, iy)',
      doc: 'Kicks the body. Its velocity changes at once by the impulse divided by the mass.',
      ts: 'Collider.applyImpulse',
    },
    {
      usage: 'collider:apply_impulse_at(ix, iy, x, y)',
      doc: 'Kicks the body at a point of the world, which may spin it too.',
      ts: 'Collider.applyImpulseAt',
    },
    {
      usage: 'collider:apply_torque(torque)',
      doc: 'Twists the body during the next step.',
      ts: 'Collider.applyTorque',
    },
    {
      usage: 'collider:apply_angular_impulse(impulse)',
      doc: "Changes the body's spin at once.",
      ts: 'Collider.applyAngularImpulse',
    },
    {
      usage: 'collider:add_circle(tag, radius, options?)',
      returns: 'shape',
      doc: 'Adds a circle to the body. `options` may have `sensor`, `offset_x` and `offset_y`.',
      ts: 'Collider.addShape',
    },
    {
      usage: 'collider:add_box(tag, w, h, options?)',
      returns: 'shape',
      doc: 'Adds a box to the body. Its `options` may also have an `angle`.',
      ts: 'Collider.addShape',
    },
    {
      usage: 'collider:add_capsule(tag, length, radius, options?)',
      returns: 'shape',
      doc: 'Adds an upright capsule, whose `length` leaves out its round ends.',
      ts: 'Collider.addShape',
    },
    {
      usage: 'collider:add_polygon(tag, points, options?)',
      returns: 'shape',
      doc: 'Adds a polygon, given as `{x1, y1, x2, y2, …}`.',
      ts: 'Collider.addShape',
    },
    {
      usage: 'collider:add_chain(tag, points, is_loop, options?)',
      returns: 'shape',
      doc: 'Adds a line of edges, as for the ground. With `is_loop`, its ends are joined.',
      ts: 'Collider.addShape',
    },
    {
      usage: 'collider:destroy_shape(shape)',
      doc: 'Takes one shape from the body, and its mass with it.',
      ts: 'BodyShape.remove',
    },
    {
      usage: 'collider:get_shapes_geometry()',
      returns: 'list',
      doc: "Describes each of the body's shapes as it lies in the world, by its `type`, `tag` and `sensor`. A circle also has `x`, `y` and `radius`, a capsule `x1`, `y1`, `x2`, `y2` and `radius`, and the rest a flat list of `vertices`.",
      ts: 'BodyShape.getGeometry',
    },
    {
      usage: 'collider:steering_seek(x, y, max_speed, max_force=1000)',
      returns: 'fx, fy',
      doc: 'Gives the force that heads for a point at full speed. No steering method applies its force: add them up, and call `collider:apply_force`.',
      ts: 'Steering.seek',
    },
    {
      usage: 'collider:steering_flee(x, y, max_speed, max_force=1000)',
      returns: 'fx, fy',
      doc: 'Gives the force that heads away from a point, however far off it is.',
      ts: 'Steering.flee',
    },
    {
      usage: 'collider:steering_arrive(x, y, radius, max_speed, max_force=1000)',
      returns: 'fx, fy',
      doc: 'Gives the force that heads for a point, and slows down within `radius` to stop on it.',
      ts: 'Steering.arrive',
    },
    {
      usage: 'collider:steering_pursuit(target, max_speed, max_force=1000)',
      returns: 'fx, fy',
      doc: 'Gives the force that heads for where an entity is going to be.',
      ts: 'Steering.pursuit',
    },
    {
      usage: 'collider:steering_evade(pursuer, max_speed, max_force=1000)',
      returns: 'fx, fy',
      doc: 'Gives the force that heads away from where an entity is going to be.',
      ts: 'Steering.evade',
    },
    {
      usage: 'collider:steering_wander(distance, radius, jitter, dt, max_speed, max_force=1000)',
      returns: 'fx, fy',
      doc: 'Gives the force that chases a point on a circle `distance` ahead. The point drifts round by up to `jitter` radians a second.',
      ts: 'Steering.wander',
    },
    {
      usage: 'collider:steering_separate(radius, others, max_speed, max_force=1000)',
      returns: 'fx, fy',
      doc: 'Gives the force that moves away from the entities in `others` that are within `radius`.',
      ts: 'Steering.separate',
    },
    {
      usage: 'collider:steering_align(radius, others, max_speed, max_force=1000)',
      returns: 'fx, fy',
      doc: 'Gives the force that goes the same way as the entities within `radius`.',
      ts: 'Steering.align',
    },
    {
      usage: 'collider:steering_cohesion(radius, others, max_speed, max_force=1000)',
      returns: 'fx, fy',
      doc: 'Gives the force that heads for the middle of the entities within `radius`.',
      ts: 'Steering.cohesion',
    },
    {
      usage: 'collider:steering_follow_path(path, index, seek_distance, max_speed, max_force=1000)',
      returns: 'fx, fy, index, done',
      doc: 'Gives the force that heads for one of a list of `{x = …, y = …}`, and the index to pass next time. That moves on once the body is within `seek_distance`.',
      ts: 'Steering.followPath',
    },
    {
      usage: 'collider:steering_flow_field(field, max_speed, max_force=1000)',
      returns: 'fx, fy',
      doc: 'Gives the force that follows a grid of directions. `field` has `origin_x`, `origin_y`, `cell_w`, `cell_h`, `cols`, `rows`, and `angles[row * cols + col]`, counting from 0.',
      ts: 'Steering.flowField',
    },
    {
      usage: 'collider:steering_wall_avoidance(max_speed, max_force=1000, options?)',
      returns: 'fx, fy',
      doc: "Gives the force that turns away from what lies ahead. `options` may have a list of `tags` to avoid, which is otherwise `{'wall'}`, and `look_ahead`, which is otherwise 40 pixels.",
      ts: 'Steering.wallAvoidance',
    },
  ],
};
