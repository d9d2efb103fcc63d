import { colliders } from './colliders';
import { nameOf, type LuaEntry, type LuaSubject } from './entry';

const MATERIALS = ['friction', 'restitution', 'density'];
/** The collider's methods that have no function for a bare body. */
const METHOD_ONLY = /:(sync|destroy|steering_|set_filter_group|.et_(friction|restitution|density))/;

const bodyCalls = colliders.entries
  .filter(({ usage }) => usage.startsWith('collider:') && !METHOD_ONLY.test(usage))
  .map((method): LuaEntry => ({
    usage: method.usage
      .replace('collider:', 'physics_')
      .replace('(', '(body, ')
      .replace(', )', ')'),
    returns: method.returns,
    doc: `Does what \`${nameOf(method)}\` does, for a body.`,
    ts: method.ts,
  }));

const shapeCalls = MATERIALS.flatMap((name): LuaEntry[] => {
  const ts = name[0].toUpperCase() + name.slice(1);
  return [
    {
      usage: `physics_shape_get_${name}(shape)`,
      returns: name,
      doc: `Gives one shape's ${name}.`,
      ts: `BodyShape.get${ts}`,
    },
    {
      usage: `physics_shape_set_${name}(shape, ${name})`,
      doc: `Sets one shape's ${name}.`,
      ts: `BodyShape.set${ts}`,
    },
  ];
});

export const bodies: LuaSubject = {
  slug: 'bodies',
  title: 'Bare bodies',
  entries: [
    {
      usage: 'physics_create_body(body_type, x=0, y=0)',
      returns: 'body',
      doc: "Makes a `'static'`, `'dynamic'` or `'kinematic'` body with no shapes and no entity.",
    },
    {
      usage: 'physics_destroy_body(body)',
      doc: 'Takes a body out of the world, if it is still there.',
    },
    {
      usage: 'physics_body_is_valid(body)',
      returns: 'boolean',
      doc: 'Whether a body is still in the world.',
    },
    {
      usage: 'physics_get_body_count()',
      returns: 'integer',
      doc: 'Counts the bodies in the world.',
    },
    {
      usage: 'physics_set_user_data(body, id)',
      doc: "Keeps a whole number with a body. If it is an entity's `id`, events and queries give that entity.",
    },
    {
      usage: 'physics_get_user_data(body)',
      returns: 'id or nil',
      doc: 'Gives the number that is kept with a body.',
    },
    {
      usage: 'physics_set_transform(body, x, y, angle)',
      doc: 'Moves and turns a body in one call.',
    },
    ...bodyCalls,
    ...shapeCalls,
    {
      usage: 'physics_shape_set_filter_group(shape, group)',
      doc: "Puts the shape's whole body in a group. Bodies that share one other than 0 ignore each other.",
      ts: 'Collider.setFilterGroup',
    },
  ],
};
