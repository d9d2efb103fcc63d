import { an } from '../../core/current';
import { direction, distance, normalize, type Vec2 } from '../../math/vector';
import { flowAt } from '../../physics/steering/flow-field';
import { Mover } from '../../physics/steering/mover';
import { avoidWalls } from '../../physics/steering/walls';
import { Type } from '../vm/c-api';
import { results, xy, type Lua, type Native } from '../vm/lua';
import { bodyAt, velocityAt } from './body';
import { checkTag } from './world';

export function bindSteering(lua: Lua): void {
  const n = (at: number): number => lua.number(at);

  function placeAt(at: number): Vec2 {
    lua.expect(at, Type.Table);
    return { x: lua.numberField(at, 'x'), y: lua.numberField(at, 'y') };
  }

  /** `max_speed` is at `at`. The force is the plain difference of velocities, whatever the mass. */
  function mover(at: number): Mover {
    const body = bodyAt(lua, 1);
    const position = lua.withField(1, 'owner', placeAt) ?? body;
    const handling = { responseTime: 1, maxAcceleration: lua.number(at + 1, 1000), scale: 1 };
    return new Mover(position, body.collider.getVelocity(), n(at), handling);
  }

  function fieldAngle({ x, y }: Vec2): number | undefined {
    lua.expect(2, Type.Table);
    const [cellWidth, cellHeight, columns, rows] = ['cell_w', 'cell_h', 'cols', 'rows'].map((key) =>
      lua.numberField(2, key),
    );
    const [originX, originY] = ['origin_x', 'origin_y'].map((key) => lua.numberField(2, key, 0));
    // One cell is wanted, so the script's grid is not copied.
    const angles = new Proxy([], {
      get: (_, cell) =>
        lua.withField(2, 'angles', (at) => {
          lua.api.lua_geti(lua.state, at, BigInt(cell as string));
          return lua.popped(lua.has(-1) ? lua.topNumber(-1, 'each angle') : undefined);
        }),
    });
    const grid = { cellWidth, cellHeight, columns, rows, originX, originY, angles };
    return flowAt('steering', grid, { x, y });
  }

  function pathPoint(index: number): Vec2 | undefined {
    if (index > lua.length(2)) return undefined;
    if (lua.api.lua_geti(lua.state, 2, BigInt(index)) !== Type.Table)
      throw new TypeError(`each point must be a table, but is ${lua.describe(-1)}`);
    return lua.popped(placeAt(lua.top));
  }

  const intercept =
    (way: number): Native =>
    () =>
      xy(mover(3).intercept(placeAt(2), velocityAt(lua, 2), way * n(3)));

  lua.define(
    {
      steering_seek: () => xy(mover(4).headFor(n(2), n(3))),
      steering_flee: () => xy(mover(4).headFor(n(2), n(3), -n(4))),
      steering_arrive: () => xy(mover(5).arrive(n(2), n(3), n(4))),
      steering_pursuit: intercept(1),
      steering_evade: intercept(-1),
      steering_wander() {
        const body = bodyAt(lua, 1);
        body.wanderAngle =
          (body.wanderAngle ?? an.random.angle()) + an.random.float(-1, 1) * n(4) * n(5);
        return xy(mover(6).wander(body.wanderAngle, n(2), n(3)));
      },
      steering_follow_path() {
        const follower = mover(5);
        const { x, y } = follower.position;
        let index = lua.integer(3, 1);
        let goal = pathPoint(index);
        if (goal && distance(x, y, goal.x, goal.y) < n(4)) goal = pathPoint(++index);
        const force = goal ? follower.headFor(goal.x, goal.y) : { x: 0, y: 0 };
        return results(force.x, force.y, BigInt(index), !goal);
      },
      steering_flow_field() {
        const drifter = mover(3);
        return xy(drifter.flow(fieldAngle(drifter.position)));
      },
      steering_wall_avoidance() {
        const { tags = ['wall'], look_ahead = 40 } = lua.options<{
          tags: string[];
          look_ahead: number;
        }>(4);
        return xy(avoidWalls('steering', mover(2), bodyAt(lua, 1), tags.map(checkTag), look_ahead));
      },
    },
    'collider',
  );
  // These are given only the others that are near.
  lua.define(
    {
      steering_separate() {
        const crowded = mover(4);
        const { x, y } = crowded.position;
        const awayFrom = (other: Vec2): Vec2 =>
          x === other.x && y === other.y
            ? direction(an.random.angle())
            : normalize(x - other.x, y - other.y);
        return xy(crowded.align(lua.list(3, placeAt).map(awayFrom)));
      },
      steering_align: () => xy(mover(4).align(lua.list(3, (at) => velocityAt(lua, at)))),
      steering_cohesion: () => xy(mover(4).gather(lua.list(3, placeAt))),
    },
    'native',
  );
}
