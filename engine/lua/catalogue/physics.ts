import type { LuaEntry, LuaSubject } from './entry';

/** What can happen between two tags: the function that gives entities, and the one that gives bodies. */
const EVENTS = [
  [
    'collision_entities_begin',
    'collision_begin',
    'collisionBegin',
    'began to touch',
    ' It also has the point `x`, `y` and the normal `nx`, `ny`.',
  ],
  ['collision_entities_end', 'collision_end', 'collisionEnd', 'stopped touching', ''],
  ['sensor_entities_begin', 'sensor_begin', 'sensorBegin', 'began to overlap', ''],
  ['sensor_entities_end', 'sensor_end', 'sensorEnd', 'stopped overlapping', ''],
  [
    'hit_entities',
    'hit',
    'hits',
    'struck each other',
    ' It also has `x`, `y`, `nx`, `ny` and `approach_speed`.',
  ],
];

const entityEvents = EVENTS.map(([name, , ts, what, more]): LuaEntry => ({
  usage: `${name}(tag_a, tag_b)`,
  returns: 'events',
  doc: `Lists the pairs that ${what} in the last step. In each, the entity \`a\` has the first tag and \`b\` the second.${more}`,
  ts: `Physics.${ts}`,
}));

const bodyEvents = EVENTS.map(([name, raw, ts]): LuaEntry => ({
  usage: `physics_get_${raw}(tag_a, tag_b)`,
  returns: 'events',
  doc: `Like \`${name}\`, with the bodies \`body_a\` and \`body_b\` in place of entities, and their \`tag_a\` and \`tag_b\`. Any point and normal are \`point_x\`, \`normal_x\` and so on.`,
  ts: `Physics.${ts}`,
}));

const AREAS = [
  ['point', 'x, y', 'cover a point', 'queryPoint'],
  ['circle', 'x, y, radius', 'overlap a circle', 'queryCircle'],
  ['aabb', 'x, y, w, h', 'overlap an upright box centred on `x`, `y`', 'queryBox'],
  ['box', 'x, y, w, h, angle', 'overlap a turned box centred on `x`, `y`', 'queryBox'],
  ['capsule', 'x1, y1, x2, y2, radius', 'come within `radius` of a line', 'queryCapsule'],
  [
    'polygon',
    'x, y, points',
    'overlap a polygon whose points are measured from `x`, `y`',
    'queryPolygon',
  ],
];

function queries(prefix: string, found: string): LuaEntry[] {
  return AREAS.map(([name, parameters, where, ts]) => ({
    usage: `${prefix}_${name}(${parameters}, tags)`,
    returns: found,
    doc: `Lists the ${found} that ${where}, and have one of a list of tags.`,
    ts: `Physics.${ts}`,
  }));
}

export const physics: LuaSubject = {
  slug: 'physics',
  title: 'Physics and joints',
  entries: [
    {
      usage: 'physics_init()',
      doc: 'Does nothing, since the world is always there. The original needs it first.',
    },
    {
      usage: 'physics_set_gravity(x, y)',
      doc: 'Sets gravity, in pixels a second squared. It starts at 0, 640.',
      ts: 'Physics.setGravity',
    },
    {
      usage: 'physics_set_meter_scale(pixels)',
      doc: 'Sets how many pixels make a metre, which decides what bodies weigh. It starts at 64.',
    },
    {
      usage: 'physics_set_enabled(enabled)',
      doc: 'Stops or resumes the step that the world takes before each update.',
      ts: 'Physics.setEnabled',
    },
    {
      usage: 'physics_step(dt)',
      doc: 'Moves the world on by hand, even while `physics_set_enabled` has it stopped.',
    },
    {
      usage: 'physics_register_tag(tag)',
      doc: 'Declares a kind of shape. Using a tag that was not declared is an error.',
      ts: 'Physics.tag',
    },
    {
      usage: 'physics_enable_collision(tag_a, tag_b)',
      doc: 'Makes shapes of two tags solid to each other. Until then they pass through.',
      ts: 'Physics.collide',
    },
    {
      usage: 'physics_disable_collision(tag_a, tag_b)',
      doc: 'Undoes `physics_enable_collision`. Tags that are also a sensor or hit pair stay solid.',
    },
    {
      usage: 'physics_enable_sensor(tag_a, tag_b)',
      doc: 'Has overlaps between two tags reported, where one of the shapes is a sensor. Two solid shapes of those tags will collide.',
      ts: 'Physics.sense',
    },
    {
      usage: 'physics_enable_hit(tag_a, tag_b)',
      doc: 'Makes two tags collide, and has their impacts reported with their speed.',
      ts: 'Physics.hit',
    },
    {
      usage: 'physics_tags_collide(tag_a, tag_b)',
      returns: 'boolean',
      doc: 'Whether `physics_enable_collision` is in force for two tags.',
      ts: 'Physics.tagsCollide',
    },
    ...entityEvents,
    ...queries('query_entities', 'entities'),
    {
      usage: 'raycast_entity(x1, y1, x2, y2, tags)',
      returns: 'hit or nil',
      doc: 'Finds the first thing along a line that has one of a list of tags. The hit has `entity`, `tag`, `point_x`, `point_y`, `normal_x`, `normal_y`, and the `fraction` of the way along.',
      ts: 'Physics.raycast',
    },
    {
      usage: 'raycast_entities_all(x1, y1, x2, y2, tags)',
      returns: 'hits',
      doc: 'Like `raycast_entity`, for everything along the line.',
      ts: 'Physics.raycastAll',
    },
    {
      usage: 'joint_distance(collider_a, collider_b, options?)',
      returns: 'joint',
      doc: 'Ties two colliders together. `options` may have `length`, `min_length`, `max_length`, `enable_limit`, `hertz`, `damping_ratio`, `enable_spring` and `collide_connected`. With `hertz` above 0 it is a spring.',
      ts: 'DistanceJoint.constructor',
    },
    {
      usage: 'joint_set_length(joint, length)',
      doc: 'Sets the length that a joint keeps to.',
      ts: 'DistanceJoint.setLength',
    },
    {
      usage: 'joint_set_spring(joint, hertz, damping_ratio?)',
      doc: 'Sets how fast a joint swings, and how soon it settles. At 0 `hertz` it is a rod.',
      ts: 'DistanceJoint.setSpring',
    },
    {
      usage: 'joint_set_length_range(joint, min, max)',
      doc: 'Holds a joint between two lengths.',
      ts: 'DistanceJoint.setLengthRange',
    },
    {
      usage: 'joint_is_valid(joint)',
      returns: 'boolean',
      doc: 'Whether a joint still holds. It is false for `nil`.',
    },
    {
      usage: 'joint_destroy(joint)',
      doc: 'Undoes a joint. It does nothing for `nil`.',
      ts: 'GameObject.kill',
    },
    ...bodyEvents,
    ...queries('physics_query', 'bodies'),
    {
      usage: 'physics_raycast(x1, y1, x2, y2, tags)',
      returns: 'hit or nil',
      doc: 'Like `raycast_entity`, with a `body` in place of the entity.',
      ts: 'Physics.raycast',
    },
    {
      usage: 'physics_raycast_all(x1, y1, x2, y2, tags)',
      returns: 'hits',
      doc: 'Like `physics_raycast`, for everything along the line.',
      ts: 'Physics.raycastAll',
    },
  ],
};
