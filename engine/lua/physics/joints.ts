import { checkAtLeast } from '../../core/check';
import { clamp } from '../../math/scalar';
import { DistanceJoint } from '../../physics/joints/distance';
import { checkRange, FAR } from '../../physics/joints/tie';
import type { Lua, Native } from '../vm/lua';
import { bodyAt } from './body';

interface Settings {
  length: number;
  min_length: number;
  max_length: number;
  hertz: number;
  damping_ratio: number;
  enable_spring: boolean;
  enable_limit: boolean;
  collide_connected: boolean;
}

/** The engine's joint, set by Box2D 3's flags: with no spring it is a rod, and with one of 0 Hz a rope. */
class FlaggedJoint extends DistanceJoint {
  #settings: Omit<Settings, 'collide_connected'> = {
    length: this.getLength(),
    min_length: 0,
    max_length: FAR,
    hertz: 0,
    damping_ratio: 0,
    enable_spring: false,
    enable_limit: false,
  };

  change(changes: Partial<Settings>): void {
    const settings = { ...this.#settings, ...changes };
    const { length, hertz, damping_ratio, enable_spring, enable_limit } = settings;
    const [min, max] = enable_limit ? [settings.min_length, settings.max_length] : [0, FAR];
    checkAtLeast('joint', 'length', length, 0);
    checkRange('joint', ['min_length', 'max_length'], min, max);
    this.setSpring(enable_spring ? hertz : 0, damping_ratio);
    this.setLength(enable_spring ? length : clamp(length, min, max));
    this.setLengthRange(enable_spring ? min : 0, enable_spring ? max : Infinity);
    this.#settings = settings;
  }
}

export function bindJoints(lua: Lua): void {
  function living(): FlaggedJoint | undefined {
    const joint = lua.boolean(1) ? lua.handles.get(1, FlaggedJoint, 'joint') : undefined;
    return joint?.dead ? undefined : joint;
  }

  /** A joint dies with either body, which a script may not have noticed yet. */
  const change =
    (read: () => Partial<Settings>): Native =>
    () => {
      const joint = lua.handles.get(1, FlaggedJoint, 'joint');
      if (!joint.dead) joint.change(read());
    };

  lua.define({
    joint_distance() {
      const [a, b, options] = [bodyAt(lua, 1), bodyAt(lua, 2), lua.options<Settings>(3)];
      const collideConnected = Boolean(options.collide_connected);
      const joint = new FlaggedJoint(a.collider, b.collider, { collideConnected });
      joint.change({ enable_spring: (options.hertz ?? 0) > 0, ...options });
      return lua.handles.of(a.add(joint));
    },
    joint_set_length: change(() => ({ length: lua.number(2) })),
    joint_set_spring: change(() => ({
      hertz: lua.number(2),
      enable_spring: lua.number(2) > 0,
      ...(lua.has(3) && { damping_ratio: lua.number(3) }),
    })),
    joint_set_length_range: change(() => ({
      min_length: lua.number(2),
      max_length: lua.number(3),
      enable_limit: true,
    })),
    joint_is_valid: () => living() !== undefined,
    joint_destroy: () => living()?.kill(),
  });
}
