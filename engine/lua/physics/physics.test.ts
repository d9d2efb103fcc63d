import { describe, expect, test } from 'vitest';
import { near, read, run, shown, start, step, testCoverage, testMistakes } from '../testing/lua';

const { PI } = Math;
/** Box2D works in single precision. */
const about = (expected) => near(expected, 3);

/** No gravity, and tags `a` and `b`. `thing` makes an entity whose collider is a circle of radius 8 by default. */
const startWorld = (code = '') =>
  start(`
    physics_init()
    physics_set_gravity(0, 0)
    physics_register_tag('a') physics_register_tag('b')
    function thing(tag, body_type, x, y, ...)
      local e = make_entity({x = x, y = y})
      e.collider = ... and collider(e, tag, body_type, ...) or collider(e, tag, body_type, 'circle', 8)
      e.collider:set_position(x, y)
      return e, e.collider
    end
    ${code}`);

/** A box of one metre, so its mass is 1 and its inertia a sixth. */
const BOX = `e, c = thing('a', 'dynamic', 0, 0, 'box', 64, 64)`;

describe('the world', () => {
  test('gravity starts at 640 pixels a second squared, and the step comes before update', () => {
    start(`
      physics_init() physics_register_tag('a')
      c = collider({}, 'a', 'dynamic', 'circle', 8)
      function update() seen = {c:get_velocity()} end`);
    step(60);
    expect(read('seen')).toEqual(about([0, 320]));
    run('physics_set_gravity(-120, 0)');
    step();
    expect(read('seen')).toEqual(about([-1, 320]));
  });

  test('switched off, it moves only when it is stepped by hand', () => {
    startWorld(`${BOX} c:set_velocity(64, 0) physics_set_enabled(false)`);
    step(10);
    run('physics_step(0.25)');
    step(10);
    expect(read('c:get_position()')).toEqual(about([16, 0]));
    run('physics_set_enabled(true)');
    step(30);
    expect(read('c:get_position()')).toEqual(about([32, 0]));
  });

  test('a shorter metre makes things heavier and harder to turn', () => {
    startWorld(
      `physics_set_meter_scale(32) ${BOX} c:apply_impulse(40, 0) c:apply_angular_impulse(8)`,
    );
    expect(
      read('c:get_mass(), c:get_density(), c:get_angular_velocity(), c:get_velocity()'),
    ).toEqual(about([4, 1, 3, 10, 0]));
  });

  test.each([
    ['', false],
    [`physics_enable_collision('b', 'a')`, true],
    [`physics_enable_collision('a', 'b') physics_disable_collision('b', 'a')`, false],
    [`physics_enable_sensor('a', 'b')`, true],
    [`physics_enable_collision('a', 'b') c:set_filter_group(3) wall:set_filter_group(3)`, false],
    [`physics_enable_collision('a', 'b') c:set_filter_group(3) wall:set_filter_group(4)`, true],
    [
      `physics_enable_collision('a', 'b') c:set_filter_group(3) physics_shape_set_filter_group(wall.shape, 3)`,
      false,
    ],
  ])('after "%s", a wall stops a ball: %s', (code, stops) => {
    startWorld(
      `e, c = thing('a', 'dynamic', 0, 0) _, wall = thing('b', 'static', 30, 0) c:set_velocity(120, 0) ${code}`,
    );
    step(60);
    expect(read('(c:get_position())')).toBeCloseTo(stops ? 14 : 60, 0);
  });

  test('pairs of tags are symmetric', () => {
    startWorld(`physics_enable_collision('a', 'b')`);
    expect(shown(`physics_tags_collide('b', 'a'), physics_tags_collide('a', 'a')`)).toBe(
      'true false',
    );
  });
});

describe('colliders', () => {
  test('a body starts at 0, 0, and its owner moves only when it is synced', () => {
    startWorld(`e = make_entity({x = 5, y = 6}) c = collider(e, 'a', 'kinematic', 'circle', 8)`);
    expect(read('c:get_position()')).toEqual([0, 0]);
    run('c:set_velocity(120, 0)');
    step(10);
    expect(read('e.x, e.y')).toEqual([5, 6]);
    run('c:sync()');
    expect(read('e.x, e.y')).toEqual(about([10, 0]));
    run('c:set_position(70, 80) c:sync()');
    expect(read('e.x, e.y')).toEqual(about([70, 80]));
  });

  test('destroying one takes it from the world at once, and can be repeated', () => {
    startWorld(`${BOX} body = c.body`);
    const state = `physics_get_body_count(), physics_body_is_valid(body), #physics_query_point(0, 0, {'a'})`;
    expect(shown(state)).toBe('1 true 1');
    run('c:destroy() c:destroy() c:sync()');
    expect(shown(state)).toBe('0 false 0');
  });

  test.each([
    [`'circle', 32`, PI / 4],
    [`'box', 14, 6`, 84 / 4096],
    [`'capsule', 64, 16`, 0.5 + PI / 16],
    [`'polygon', {0, 0, 64, 0, 0, 64}`, 0.5],
    [`'box', 64, 32, {sensor = true}`, 0.5],
  ])('the mass of a %s is its area in square metres', (shape, mass) => {
    startWorld(`e, c = thing('a', 'dynamic', 0, 0, ${shape})`);
    expect(read('c:get_mass()')).toBeCloseTo(mass, 2);
  });

  test.each(['', 'true, '])("a chain's options come last, after %o", (flag) => {
    startWorld(
      `c = collider(nil, 'a', 'static', 'chain', {0, 0, 9, 0, 9, 9}, ${flag}{offset_x = 100})`,
    );
    expect(read('c:get_shapes_geometry()[1].vertices[1]')).toBe(100);
  });

  test("a chain that is a collider's first shape is closed", () => {
    startWorld(`thing('a', 'static', 0, 0, 'chain', {0, 0, 100, 0, 100, 100, 0, 100})`);
    expect(
      read(`raycast_entity(-50, 50, 50, 50, {'a'}) or raycast_entity(50, 50, -50, 50, {'a'})`)
        .point_x,
    ).toBeCloseTo(0);
  });

  test('a last table places a shape', () => {
    startWorld(
      `e, c = thing('a', 'static', 100, 0, 'box', 20, 2, {offset_x = 5, offset_y = 50, angle = math.pi / 2})`,
    );
    expect(
      shown(`#query_entities_point(105, 59, {'a'}), #query_entities_point(114, 50, {'a'})`),
    ).toBe('1 0');
  });

  test("materials start as Box2D's do, and belong to the first shape or the one given", () => {
    startWorld(`${BOX} extra = c:add_box('a', 64, 64)`);
    const of = (shape) =>
      read(`c:get_friction(${shape}), c:get_restitution(${shape}), c:get_density(${shape})`);
    expect(of('')).toEqual(about([0.6, 0, 1]));
    run('c:set_friction(0.1) c:set_restitution(0.2) c:set_density(3)');
    run('c:set_friction(0.4, extra) c:set_restitution(0.5, extra) c:set_density(6, extra)');
    expect([of(''), of('extra'), read('c:get_mass()')]).toEqual(
      about([[0.1, 0.2, 3], [0.4, 0.5, 6], 9]),
    );
    run(
      'physics_shape_set_friction(extra, 0.7) physics_shape_set_restitution(extra, 0.8) physics_shape_set_density(extra, 9)',
    );
    expect(of('extra')).toEqual(about([0.7, 0.8, 9]));
    const first = ['friction', 'restitution', 'density'].map(
      (name) => `physics_shape_get_${name}(c.shape)`,
    );
    expect(read(first.join())).toEqual(about([0.1, 0.2, 3]));
    run('c:destroy_shape(extra)');
    expect(read('c:get_mass(), #c:get_shapes_geometry()')).toEqual(about([3, 1]));
  });

  test('a bare body is found as the entity whose id it is given', () => {
    startWorld(
      `e, body = make_entity({}), physics_create_body('static', 10, 20) physics_add_circle(body, 'a', 4)`,
    );
    expect(shown(`physics_get_user_data(body), #query_entities_point(10, 20, {'a'})`)).toBe(
      'nil 0',
    );
    run('physics_set_user_data(body, e.id) physics_set_transform(body, 50, 60, 1.5)');
    expect(
      shown(
        `physics_get_user_data(body), query_entities_point(50, 60, {'a'})[1] == e, physics_get_angle(body)`,
      ),
    ).toBe('1 true 1.5');
    run('physics_destroy_body(body)');
    expect(read('physics_body_is_valid(body)')).toBe(false);
  });

  describe.each([
    ['as methods', (code) => code],
    [
      'as functions of the body',
      (code) =>
        code.replace(/\bc:(\w+)\((\)?)/g, (_, name, end) => `physics_${name}(c.body${end || ', '}`),
    ],
  ])('%s', (_, spell) => {
    /** Each case has a box of its own, runs its code, waits for its ticks, and then reads. */
    function check(cases) {
      startWorld();
      for (const [code, ticks, expression, expected] of cases) {
        run(`if c then c:destroy() end ${BOX} ${spell(code)}`);
        step(ticks);
        expect.soft(read(spell(expression)), code).toEqual(about(expected));
      }
    }
    const MOTION = 'c:get_angular_velocity(), c:get_velocity()';

    test('what is set can be read', () =>
      check([
        ['c:set_position(3, 4)', 0, 'c:get_position()', [3, 4]],
        ['c:set_angle(0.5) c:set_angular_velocity(2)', 30, 'c:get_angle()', 1],
        ['c:set_velocity(5, 6) c:set_angular_velocity(2)', 0, MOTION, [2, 5, 6]],
        ['', 0, 'c:is_awake(), c:get_body_type(), c:get_mass()', [true, 'dynamic', 1]],
        ['c:set_awake(false)', 1, 'c:is_awake()', false],
      ]));

    test('forces and impulses are in pixels, and torque is not', () =>
      check([
        ['c:apply_force(120, -240)', 2, MOTION, [0, 1, -2]],
        ['c:apply_impulse(10, 20)', 0, MOTION, [0, 10, 20]],
        ['c:apply_force_at(0, 64 * 120, 32, 0)', 2, MOTION, [3, 0, 64]],
        ['c:apply_impulse_at(0, 64, 32, 0)', 0, MOTION, [3, 0, 64]],
        ['c:apply_torque(120)', 2, MOTION, [6, 0, 0]],
        ['c:apply_angular_impulse(1)', 0, MOTION, [6, 0, 0]],
      ]));

    test('damping, gravity and balance change how it moves', () =>
      check([
        ['c:set_linear_damping(0.1) c:set_velocity(1, 0)', 12, MOTION, [0, Math.exp(-0.01), 0]],
        [
          'c:set_angular_damping(0.1) c:set_angular_velocity(1)',
          12,
          MOTION,
          [Math.exp(-0.01), 0, 0],
        ],
        ['c:set_fixed_rotation(true) c:apply_impulse_at(0, 64, 32, 0)', 0, MOTION, [0, 0, 64]],
        ['c:set_center_of_mass(8, 0) c:apply_impulse_at(0, 64, 8, 0)', 0, MOTION, [0, 0, 64]],
        ['physics_set_gravity(0, 120) c:set_gravity_scale(-2)', 3, MOTION, [0, 0, -6]],
      ]));

    test.each([true, false])(
      'a fast body hits a thin moving one only as a bullet: %s',
      (bullet) => {
        startWorld(`
        physics_enable_collision('a', 'b')
        e, c = thing('a', 'dynamic', 0, 0, 'circle', 1) thing('b', 'dynamic', 120, 0, 'box', 2, 200)
        c:set_velocity(9600, 0) ${spell(`c:set_bullet(${bullet})`)}`);
        step(4);
        expect(read('c:get_position() < 200')).toBe(bullet);
      },
    );

    test('shapes are added with tags of their own, and described where they lie', () => {
      startWorld(
        spell(`
        e, c = thing('a', 'static', 100, 200)
        c:add_circle('b', 3, {offset_x = 10, sensor = true})
        c:add_capsule('b', 20, 4)
        c:add_box('b', 4, 2)
        c:add_polygon('a', {0, 0, 8, 0, 0, 8})
        c:add_chain('b', {0, 50, 50, 50, 50, 100, 0, 100}, false)`),
      );
      const [, circle, capsule, box, polygon, chain] = read(spell('c:get_shapes_geometry()'));
      const corners = ({ vertices }) =>
        vertices
          .flatMap((x, i) => (i % 2 ? [] : `${x},${vertices[i + 1]}`))
          .sort()
          .join(' ');
      expect(circle).toEqual(
        about({ type: 'circle', tag: 'b', sensor: true, x: 110, y: 200, radius: 3 }),
      );
      expect(capsule).toMatchObject(
        about({ type: 'capsule', x1: 100, y1: 190, x2: 100, y2: 210, radius: 4 }),
      );
      expect(corners(box)).toBe('102,199 102,201 98,199 98,201');
      expect(corners(polygon)).toBe('100,200 100,208 108,200');
      expect(corners(chain)).toBe('100,250 100,300 150,250 150,300');
      expect(
        shown(
          `physics_raycast(90, 275, 110, 275, {'b'}), physics_raycast(110, 275, 90, 275, {'b'})`,
        ),
      ).toBe('nil nil');
    });
  });
});

describe('events', () => {
  /** A ball of tag `a` flies at a `b` whose near side is at x = 22. Gives what `poll` lists on the way. */
  function collect(setUp, poll) {
    startWorld(`
      ball, c = thing('a', 'dynamic', 0, 0)
      c:set_velocity(120, 0) c:set_restitution(1)
      ${setUp}
      names = {[ball] = 'ball', [c.body] = 'ball', [other] = 'other', [other.collider.body] = 'other'}
      seen = {}
      function update()
        for _, event in ipairs(${poll}) do
          for key, value in pairs(event) do event[key] = names[value] or value end
          seen[#seen + 1] = event
        end
      end`);
    step(50);
    return Object.values(read('seen'));
  }
  const WALL = `other = thing('b', 'static', 30, 0, 'box', 16, 50) physics_enable_collision('a', 'b')`;
  const ZONE = `other = thing('b', 'static', 30, 0, 'circle', 8, {sensor = true}) physics_enable_sensor('a', 'b')`;
  const HIT = `${WALL} physics_enable_hit('a', 'b')`;
  const [ENTITIES, BODIES] = [
    { a: 'ball', b: 'other' },
    { body_a: 'ball', body_b: 'other', tag_a: 'a', tag_b: 'b' },
  ];
  const x = expect.closeTo(22, -0.5);

  test.each([
    [
      `collision_entities_begin('a', 'b')`,
      WALL,
      { ...ENTITIES, x, ...about({ y: 0, nx: 1, ny: 0 }) },
    ],
    [`collision_entities_begin('b', 'a')`, WALL, { a: 'other', b: 'ball', x, nx: about(-1) }],
    [`collision_entities_end('a', 'b')`, WALL, ENTITIES],
    [`sensor_entities_begin('a', 'b')`, ZONE, ENTITIES],
    [`sensor_entities_end('b', 'a')`, ZONE, { a: 'other', b: 'ball' }],
    [`hit_entities('a', 'b')`, HIT, { ...ENTITIES, x, ...about({ nx: 1, approach_speed: 120 }) }],
    [
      `physics_get_collision_begin('a', 'b')`,
      WALL,
      { ...BODIES, point_x: x, ...about({ point_y: 0, normal_x: 1, normal_y: 0 }) },
    ],
    [`physics_get_collision_end('a', 'b')`, WALL, BODIES],
    [`physics_get_sensor_begin('a', 'b')`, ZONE, BODIES],
    [`physics_get_sensor_end('a', 'b')`, ZONE, BODIES],
    [`physics_get_hit('a', 'b')`, HIT, { ...BODIES, approach_speed: about(120) }],
  ])('%s lists the meeting once', (poll, setUp, event) => {
    expect(collect(setUp, poll)).toMatchObject([event]);
  });

  test('a beginning is listed as they meet, and an end as they part', () => {
    const when = (kind) =>
      collect(ZONE, `#${kind}('a', 'b') > 0 and {{(c:get_position())}} or {}`).flat();
    for (const kind of ['sensor_entities', 'physics_get_sensor'])
      expect([when(`${kind}_begin`), when(`${kind}_end`)]).toEqual(near([[15], [47]], -0.7));
  });

  test('hits have to be asked for, and an event whose entity is gone is dropped', () => {
    expect(collect(WALL, `hit_entities('a', 'b')`)).toEqual([]);
    expect(
      collect(`${WALL} other:kill() process_destroy_queue()`, `collision_entities_begin('a', 'b')`),
    ).toEqual([]);
  });
});

describe('queries', () => {
  /** Circles of radius 8. Ids 1 and 2 have tag `a`, at 100, 0 and 200, 0. Id 3 has tag `b`, at 100, 100. */
  const startScene = () =>
    startWorld(`
      thing('a', 'static', 100, 0) thing('a', 'dynamic', 200, 0) thing('b', 'static', 100, 100)
      function ids(found)
        for i, each in ipairs(found) do found[i] = type(each) == 'table' and each.id or physics_get_user_data(each) end
        table.sort(found)
        return table.concat(found)
      end`);

  test('an area finds the entities or bodies that it overlaps and that have one of the tags', () => {
    startScene();
    for (const [query, ids] of [
      [`point(105, 0, {'a'})`, '1'],
      [`point(107, 7, {'a'})`, ''],
      [`circle(150, 50, 65, {'a', 'b'})`, '123'],
      [`circle(150, 50, 65, {'b'})`, '3'],
      [`circle(150, 50, 60, {'a', 'b'})`, ''],
      [`aabb(150, 0, 90, 10, {'a', 'b'})`, '12'],
      [`box(100, 50, 90, 10, math.pi / 2, {'a', 'b'})`, '13'],
      [`capsule(110, 100, 200, 10, 5, {'a', 'b'})`, '23'],
      [`polygon(200, 0, {0, 0, 30, 0, 0, 30}, {'a'})`, '2'],
    ]) {
      expect
        .soft(read(`ids(query_entities_${query}), ids(physics_query_${query})`), query)
        .toEqual([ids, ids]);
    }
  });

  test('a ray finds the nearest, or all, or nothing', () => {
    startScene();
    const ray = `400, 0, 0, 0, {'a'}`;
    const hit = about({ point_x: 208, point_y: 0, normal_x: 1, normal_y: 0, fraction: 0.48 });
    expect(read(`raycast_entity(${ray})`)).toMatchObject({ ...hit, entity: { id: 2 } });
    expect(read(`physics_raycast(${ray})`)).toMatchObject(hit);
    expect(read(`physics_raycast(${ray}).body == entities[2].collider.body`)).toBe(true);
    expect(
      read(`raycast_entities_all(${ray})`)
        .map(({ entity }) => entity.id)
        .sort(),
    ).toEqual([1, 2]);
    expect(
      read(`physics_raycast_all(${ray})`)
        .map(({ point_x }) => point_x)
        .sort(),
    ).toEqual(about([108, 208]));
    expect(shown(`raycast_entity(400, 0, 0, 0, {'b'}), physics_raycast(0, 0, 50, 0, {'a'})`)).toBe(
      'nil nil',
    );
  });
});

describe('joints', () => {
  /** A weight of mass 1 that hangs 100 pixels below a hook. */
  const hang = (options, code = '') =>
    startWorld(`
      physics_set_gravity(0, 640)
      _, hook = thing('b', 'static', 0, 0)
      _, c = thing('a', 'dynamic', 0, 100, 'box', 64, 64)
      j = joint_distance(hook, c, ${options})
      ${code}`);
  const settled = () => (step(180), read('select(2, c:get_position())'));
  /** Gravity over the square of a 2 Hz spring's angular frequency. */
  const SAG = 640 / (4 * PI) ** 2;

  test.each([
    ['nil', '', 100],
    ['{length = 60}', '', 60],
    ['{length = 60, hertz = 2, damping_ratio = 1}', '', 60 + SAG],
    ['{hertz = 2, damping_ratio = 1, enable_spring = false}', '', 100],
    ['{hertz = 0.5, max_length = 120, enable_limit = true}', '', 120],
    ['{enable_spring = true, min_length = 10, max_length = 150, enable_limit = true}', '', 150],
    ['{hertz = 2, damping_ratio = 1, max_length = 101}', '', 100 + SAG],
    ['nil', 'joint_set_length(j, 130)', 130],
    ['nil', 'joint_set_spring(j, 2, 1)', 100 + SAG],
    ['{hertz = 0.5}', 'joint_set_length_range(j, 50, 110)', 110],
  ])('with options %s and then "%s", the weight hangs at %d', (options, code, length) => {
    hang(options, code);
    expect(settled()).toBeCloseTo(length, 0);
  });

  test.each([
    ['nil', 20],
    ['true', 40],
  ])('with collide_connected %s, bodies come within %i', (collide, gap) => {
    hang(
      `{length = 20, hertz = 2, damping_ratio = 1, collide_connected = ${collide}}`,
      `physics_set_gravity(0, 0) physics_enable_collision('a', 'b')`,
    );
    expect(settled()).toBeCloseTo(gap, -0.5);
  });

  test.each(['joint_destroy(j) joint_destroy(j) joint_destroy(nil)', 'hook:destroy()'])(
    '%s ends the joint',
    (code) => {
      hang('nil');
      expect(shown('joint_is_valid(j), joint_is_valid(nil)')).toBe('true false');
      run(`${code} joint_set_length(j, 5)`);
      expect(read('joint_is_valid(j)')).toBe(false);
      expect(settled()).toBeGreaterThan(700);
    },
  );

  test('it ends at once with its second body too', () => {
    hang('nil', 'c:destroy() joint_set_length(j, 5)');
    expect(read('joint_is_valid(j)')).toBe(false);
  });

  test('one that was refused holds nothing', () => {
    hang('nil', 'joint_destroy(j) pcall(joint_distance, hook, c, {length = -1})');
    expect(settled()).toBeGreaterThan(700);
  });
});

describe('steering', () => {
  /** The owner is at 100, 100, which is not where its body is. It moves right at 10. */
  const startSteering = (code = '') =>
    startWorld(`
      e, c = thing('a', 'dynamic', 0, 0)
      e.x, e.y = 100, 100
      c:set_velocity(10, 0)
      function moving(x, y, vx, vy) local other, its = thing('b', 'dynamic', x, y) its:set_velocity(vx, vy) return other end
      ${code}`);
  const force = (call) => read(`c:steering_${call}`);

  test('a force is the desired velocity less the present one, capped, and is not applied', () => {
    startSteering();
    expect(force('seek(130, 140, 50)')).toEqual(about([20, 40]));
    expect(force('flee(130, 140, 50)')).toEqual(about([-40, -40]));
    expect(force('seek(200, 100, 50, 5)')).toEqual(about([5, 0]));
    expect(force('seek(200, 100, 5000)')).toEqual(about([1000, 0]));
    expect(force('arrive(130, 140, 100, 50)')).toEqual(about([5, 20]));
    expect(force('arrive(130, 140, 20, 50)')).toEqual(about([20, 40]));
    step(2);
    expect(read('c:get_velocity()')).toEqual(about([10, 0]));
  });

  test('pursuit and evasion look ahead by the distance over the sum of the speeds', () => {
    // 200 / (50 + 150) is one second, which puts it 200 across and 150 down.
    startSteering('other = moving(300, 100, 0, 150)');
    expect(force('pursuit(other, 50)')).toEqual(about([30, 30]));
    expect(force('evade(other, 50)')).toEqual(about([-50, -30]));
  });

  test('wandering keeps its angle, which drifts by up to jitter times dt', () => {
    startSteering('c:set_velocity(0, 0)');
    const heading = (jitter) => read(`math.angle(c:steering_wander(0, 20, ${jitter}, 0.1, 50))`);
    const first = heading(0);
    expect(heading(0)).toBe(first);
    expect(Math.abs(heading(2) - first)).toSatisfy((drift) => drift > 0 && drift <= 0.2);
    run('c:set_velocity(0, 10)');
    expect(force('wander(1e9, 20, 2, 0.1, 50)')).toEqual(about([0, 40]));
  });

  test('a flock is the others that are strictly within the radius', () => {
    startSteering(
      'flock = {e, {id = e.id, x = 101, y = 100}, moving(103, 100, 30, 0), moving(100, 104, 0, 40), moving(100, 90, 99, 0)}',
    );
    const away = -50 * Math.SQRT1_2;
    expect(force('separate(10, flock, 50)')).toEqual(about([away - 10, away]));
    expect(force('align(10, flock, 50)')).toEqual(about([20, 40]));
    expect(force('cohesion(10, flock, 50)')).toEqual(about([20, 40]));
    for (const kind of ['separate', 'align', 'cohesion'])
      expect(force(`${kind}(3, flock, 50)`)).toEqual([0, 0]);
  });

  test('two that are in the very same place still part', () => {
    startSteering('c:set_velocity(0, 0)');
    expect(Math.hypot(...force('separate(10, {moving(100, 100, 0, 0)}, 50)'))).toBeCloseTo(50);
  });

  test('a path is followed one point at a time, and does not loop', () => {
    startSteering('path = {{x = 101, y = 100}, {x = 100, y = 102}, {x = 100, y = 99}}');
    expect(force('follow_path(path, nil, 0.5, 50)')).toEqual(about([40, 0, 1, false]));
    expect(shown('c:steering_follow_path(path, 1, 5, 50)')).toBe('-10.0 50.0 2 false');
    expect(force('follow_path(path, 3, 5, 50)')).toEqual([0, 0, 4, true]);
  });

  test("a flow field's cells count from 0, and it gives nothing outside or in an empty one", () => {
    startSteering(
      `field = {cell_w = 20, cell_h = 10, origin_x = 50, origin_y = 85, cols = 3, rows = 2, angles = {[0] = 0, [5] = math.pi / 2}}`,
    );
    const at = (x, y) => (run(`e.x, e.y = ${x}, ${y}`), force('flow_field(field, 50)'));
    expect([at(100, 100), at(50, 85), at(75, 90), at(49, 90), at(155, 90)]).toEqual(
      about([
        [-10, 50],
        [40, 0],
        [0, 0],
        [0, 0],
        [0, 0],
      ]),
    );
  });

  test('a wall ahead turns it back, if it is within reach', () => {
    startSteering(`thing('b', 'static', 130, 100, 'box', 20, 200)`);
    expect(force(`wall_avoidance(50, nil, {tags = {'b'}})`)[0]).toBeLessThan(0);
    expect(force(`wall_avoidance(50, nil, {tags = {'b'}, look_ahead = 15})`)).toEqual([0, 0]);
  });
});

testMistakes(() => startWorld(`${BOX} _, gone = thing('a', 'static', 0, 0) gone:destroy()`), {
  'collider(e, "c", "dynamic", "circle", 8)':
    "collider: unknown tag 'c'. Give it to physics_register_tag first",
  'collider(e, "a", "moving", "circle", 8)': 'collider: the body type must be',
  'collider(e, "a", "dynamic", "square", 8)': 'collider: the shape must be',
  'collider(e, "a", "dynamic", "box", 8)':
    "bad argument #6 to 'collider' (number expected, got no value)",
  'collider("a", "dynamic", "circle", 8)':
    "bad argument #1 to 'collider' (table expected, got string)",
  'c.set_velocity(1, 2)':
    "mistake:1: bad argument #1 to 'set_velocity' (collider expected, got number)",
  'c.sync()': "bad argument #1 to 'sync' (table expected",
  'c:set_velocity(0 / 0, 2)': 'set_velocity: x must be a finite number, but is NaN',
  'gone:get_position()': 'get_position: this collider has been destroyed',
  'physics_enable_collision("a", "c")': "physics_enable_collision: unknown tag 'c'",
  'collision_entities_begin("c", "a")': "collision_entities_begin: unknown tag 'c'",
  'query_entities_point(0, 0, "a")':
    "bad argument #3 to 'query_entities_point' (table expected, got string)",
  'query_entities_point(0, 0, {true})':
    'query_entities_point: each tag must be a string, but is a boolean',
  'c:steering_seek(1, 2)': "bad argument #3 to 'steering_seek' (number expected, got no value)",
  'c:steering_separate(10, nil, 50)':
    "mistake:1: bad argument #2 to 'steering_separate' (table expected, got nil)",
  'c:steering_align({}, 10, 50)':
    "bad argument #1 to 'steering_align' (number expected, got table)",
  'c:steering_cohesion(10, {})':
    "bad argument #3 to 'steering_cohesion' (number expected, got nil)",
  'c.steering_align(10, {}, 50)': 'mistake:1: steering_align: call it with a colon',
  'c:steering_follow_path({5}, 1, 5, 50)':
    'steering_follow_path: each point must be a table, but is a number',
  'joint_distance(c, nil)': "bad argument #2 to 'joint_distance' (collider expected, got nil)",
  'joint_set_length(c, 5)': "bad argument #1 to 'joint_set_length' (joint expected, got table)",
});

testCoverage('physics');
