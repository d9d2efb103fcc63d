import { checkAtLeast, checkPositive } from '../../core/check';
import { an } from '../../core/current';
import { internal } from '../../core/internal';
import type { Lua, Native } from '../vm/lua';
import type { Units } from './units';

export function checkTag(tag: string): string {
  if (an.physics[internal].tags.names.includes(tag)) return tag;
  throw new Error(`unknown tag '${tag}'. Give it to physics_register_tag first`);
}

/** The world's settings, and what tags do to each other. */
export function bindWorld(lua: Lua, units: Units): void {
  const { physics } = an;
  const world = physics[internal];
  const wishes = new Map<string, { collision?: boolean; sensor?: boolean; hit?: boolean }>();
  const pair = (): [string, string] => [checkTag(lua.string(1)), checkTag(lua.string(2))];
  const keyOf = (tags: string[]): string => JSON.stringify(tags.toSorted());

  // In the original any of the three makes solid shapes collide, and sensor shapes overlap.
  const wish =
    (kind: 'collision' | 'sensor' | 'hit', enabled: boolean): Native =>
    () => {
      const tags = pair();
      const wanted = { ...wishes.get(keyOf(tags)), [kind]: enabled };
      wishes.set(keyOf(tags), wanted);
      physics.hit(...tags, wanted.hit ?? false);
      physics.collide(...tags, Object.values(wanted).includes(true));
    };

  lua.define({
    // The world is always there.
    physics_init() {},
    physics_set_meter_scale() {
      checkPositive('scale', 'the scale', lua.number(1));
      units.pixelsPerMeter = lua.number(1);
    },
    physics_set_gravity: () => physics.setGravity(lua.number(1), lua.number(2)),
    physics_set_enabled: () => physics.setEnabled(lua.boolean(1)),
    physics_step() {
      const [dt, { enabled }] = [lua.number(1), world];
      checkAtLeast('step', 'dt', dt, 0);
      // Destroyed bodies would otherwise stay until the tick ends.
      an.tree.cleanUp();
      world.enabled = true;
      world.step(dt);
      world.enabled = enabled;
    },
    physics_get_body_count: () =>
      BigInt([...world.bodies].filter(({ owner }) => !owner.dead).length),
    physics_register_tag: () => physics.tag(lua.string(1)),
    physics_enable_collision: wish('collision', true),
    physics_disable_collision: wish('collision', false),
    physics_enable_sensor: wish('sensor', true),
    physics_enable_hit: wish('hit', true),
    physics_tags_collide: () => wishes.get(keyOf(pair()))?.collision ?? false,
  });
}
