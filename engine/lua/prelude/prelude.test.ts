import { describe, expect, test } from 'vitest';
import {
  failure,
  near,
  printed,
  read,
  run,
  shown,
  start,
  testCoverage,
  testMistakes,
} from '../testing/lua';

describe('entities', () => {
  test('calling a class makes an instance, and runs its new if it has one', () => {
    start(`
      ball, bare = class(), class()
      function ball:new(x, y) self.x, self.y = x, y end
      function ball:sum() return self.x + self.y end
      a, b = ball(1, 2), ball(30, 40)`);
    expect(shown('a:sum(), b:sum(), getmetatable(bare()) == bare, bare().sum')).toBe(
      '3 70 true nil',
    );
  });

  test('ids count from 1 and are never used again', () => {
    start('e = {}');
    expect(shown('make_entity(e) == e, e.id, entities[1] == e')).toBe('true 1 true');
    run('e:kill() process_destroy_queue()');
    expect(shown('make_entity({}).id, entities[1]')).toBe('2 nil');
  });

  test('an entity keeps a kill method of its own, or of its class', () => {
    start(`
      boss = class()
      function boss:kill() self.lives = 2 end
      e = make_entity(boss())
      e:kill()`);
    expect(shown('e.lives, e._dying')).toBe('2 nil');
  });

  test('a killed entity stays until the queue is processed, and is destroyed once', () => {
    start(`
      count = 0
      e = make_entity({destroy = function(self) count = count + 1 listed = entities[self.id] == self end})
      e:kill()
      entity_kill(e)`);
    expect(shown('e._dying, e._dead, entities[1] == e, count')).toBe('true nil true 0');
    run('process_destroy_queue() e:kill() process_destroy_queue()');
    expect(shown('e._dead, entities[1], count, listed')).toBe('true nil 1 true');
  });

  test('what is killed while the queue is processed goes in the same call, in order', () => {
    start(`
      order = ''
      local function named(name, child)
        return make_entity({destroy = function() order = order .. name if child then child:kill() end end})
      end
      named('a', named('c', named('d'))):kill()
      named('b'):kill()
      process_destroy_queue()`);
    expect(shown('order, next(entities)')).toBe('abcd nil');
  });

  test('an error in one destroy does not lose the rest of the queue', () => {
    start(`
      make_entity({destroy = function() error('broken') end}):kill()
      later = make_entity({})
      later:kill()`);
    expect(failure('process_destroy_queue()')).toContain('broken');
    run('process_destroy_queue()');
    expect(shown('later._dead, entities[2]')).toBe('true nil');
  });

  test('a collection is walked backwards, and loses its dead but not its dying', () => {
    start(`
      seen, item = '', class()
      function item:new(name) self.name = name make_entity(self) end
      function item:update(dt) seen = seen .. self.name .. dt end
      function item:late() seen = seen .. self.name:upper() end
      list = {item('a'), item('b'), item('c'), item('d')}
      list[2]:kill()
      process_destroy_queue()
      list[3]:kill()
      collection_update(list, 5)
      collection_update(list, 5, 'late')`);
    expect(shown('seen, #list')).toBe('d5c5a5DCA 3');
  });

  test('a run of dead items costs one move of the survivors behind it', () => {
    start(`
      items, writes = {}, 0
      for i = 1, 200 do items[i] = {id = i, _dead = i > 1 and i <= 100 or i == 199} end
      local function write(_, i, item) items[i], writes = item, writes + 1 end
      local list = setmetatable({}, {__index = items, __newindex = write, __len = function() return #items end})
      collection_update(list, 0)`);
    expect(shown('#items, items[1].id, items[2].id, items[100].id, writes')).toBe(
      '100 1 101 200 200',
    );
  });

  test('an entity is collected once it is dead, although its timer and camera refer to it', () => {
    start(`
      weak = setmetatable({}, {__mode = 'v'})
      local e = make_entity({x = 0, y = 0, timer = timer_new(), camera = camera_new()})
      timer_every(e.timer, 1, function() e.x = 1 end)
      timer_tween(e.timer, 1, e, {y = 1})
      camera_follow(e.camera, e)
      weak.entity, weak.timer = e, e.timer`);
    run('collectgarbage()');
    expect(shown('weak.entity.id')).toBe('1');
    run('weak.entity:kill() process_destroy_queue()');
    run('collectgarbage()');
    expect(shown('weak.entity, weak.timer')).toBe('nil nil');
  });
});

describe('arrays', () => {
  const LIST = 't = {3, 8, 5, 8} function even(n) return n % 2 == 0 end';

  test('are searched by value or by a test, with indices from 1', () => {
    start(LIST);
    expect(shown('array.index(t, 8), array.index(t, even), array.index(t, 4)')).toBe('2 2 nil');
    expect(shown('array.has(t, 5), array.has(t, 4), array.has(t, even)')).toBe('true false true');
    expect(shown('array.any(t, even), array.any({1}, even), array.any({}, even)')).toBe(
      'true false false',
    );
    expect(shown('array.all(t, even), array.all({2}, even), array.all({}, even)')).toBe(
      'false true true',
    );
    expect(shown('array.count(t), array.count(t, 5), array.count(t, even)')).toBe('4 1 2');
    expect(shown('array.count({false, true, false}, false)')).toBe('2');
  });

  test('are summed and measured, and an empty one has no average or greatest', () => {
    start(`${LIST} function minus(n) return -n end`);
    expect(shown('array.sum(t), array.sum(t, minus), array.sum({})')).toBe('24 -24 0');
    expect(shown('array.average(t), array.max(t), array.max(t, minus)')).toBe('6.0 8 3');
    expect(shown('array.average({}), array.max({})')).toBe('nil nil');
  });

  test('get counts negatives from the end, and takes ranges either way', () => {
    start('t = {10, 20, 30, 40}');
    expect(read('array.get(t, 1), array.get(t, -1), array.get(t, 3, -2)')).toEqual([10, 40, 30]);
    expect(read('array.get(t, 2, -1)')).toEqual([20, 30, 40]);
    expect(read('array.get(t, -2, 1)')).toEqual([30, 20, 10]);
    const wrapped = [1, 4, 5, 0, -1].map((i) => shown(`array.get_circular_buffer_index(t, ${i})`));
    expect(wrapped).toEqual(['1', '4', '1', '4', '3']);
  });

  test('flatten goes as deep as it is told, and leaves objects whole', () => {
    start();
    expect(read('array.flatten({1, {2, {3, {}}}, 4})')).toEqual([1, 2, 3, 4]);
    expect(read('array.flatten({1, {2, {3}}}, 1)')).toEqual([1, 2, [3]]);
    expect(read('array.flatten({{{x = 1}}, setmetatable({2}, {})})')).toEqual([{ x: 1 }, [2]]);
  });

  test('are joined and printed, and any table can be written out', () => {
    start(`array.print({1, 'a'}) ring = {} ring.next = ring`);
    expect(shown(`array.join({1, 2.5, true}), array.join({1, 2}, '-')`)).toBe('12.5true 1-2');
    expect(printed).toEqual(['log: {1, "a"}']);
    expect(read('table.tostring({7, [5] = true, at = {x = 1}})')).toBe(
      '{7, [5] = true, at = {x = 1}}',
    );
    expect(read('table.tostring(ring)')).toBe('{next = {...}}');
  });

  test.each([
    ['array.delete(t, 2)', 2, [1, 3, 4]],
    ['array.remove(t, 3)', 3, [1, 2, 2, 4]],
    ['array.reverse(t) == t', true, [4, 2, 3, 2, 1]],
    ['array.reverse(t, 2, 5) == t', true, [1, 4, 2, 3, 2]],
    ['array.rotate(t, 1) == t', true, [4, 1, 2, 3, 2]],
    ['array.rotate(t, -7) == t', true, [3, 2, 4, 1, 2]],
  ])('%s changes the list in place', (call, result, after) => {
    start('t = {1, 2, 3, 2, 4}');
    expect(read(`${call}, t`)).toEqual([result, after]);
  });

  test('shuffle swaps from the end, with the generator that it is given', () => {
    start('t, twin = {1, 2, 3, 4, 5, 6}, random_create(9) array.shuffle(t, random_create(9))');
    const expected = [1, 2, 3, 4, 5, 6];
    for (let i = 5; i > 0; i--) {
      const j = read(`random_int(0, ${i}, twin)`);
      [expected[i], expected[j]] = [expected[j], expected[i]];
    }
    expect(read('t')).toEqual(expected);
  });

  test('a random pick is one value, or a list if more are asked for', () => {
    start('t = {1, 2, 3, 4, 5}');
    const first = read('random_int(1, 5, random_create(4))');
    expect(read('array.random(t, 1, random_create(4)), #t')).toEqual([first, 5]);
    expect(read('array.random(t, 9)').sort()).toEqual([1, 2, 3, 4, 5]);
    expect(read('array.remove_random(t, 1, random_create(4))')).toBe(first);
    const [taken, left] = read('array.remove_random(t, 3), t');
    expect(taken).toHaveLength(3);
    expect([first, ...taken, ...left].sort()).toEqual([1, 2, 3, 4, 5]);
    expect(shown('array.random({}), array.remove_random({})')).toBe('nil nil');
  });

  test('a copy is deep and has no metatables', () => {
    start(
      't = setmetatable({inner = color(1, 2, 3)}, {}) t.self = t c = table.copy(t) t.inner.r = 9',
    );
    expect(shown('c.inner.r, getmetatable(c), getmetatable(c.inner), c.self == c')).toBe(
      '1 nil nil true',
    );
  });
});

describe('colours', () => {
  const channels = (r, g, b, a = 255) => near({ r, g, b, a });

  test('channels default to 255, and a call rounds and packs them as they now are', () => {
    start('c = color(0x12, 0x34, 0x56, 0x78)');
    expect(read('color(), color_new(1, 2)')).toEqual([
      channels(255, 255, 255),
      channels(1, 2, 255),
    ]);
    expect(shown('c(), rgba(255, 0, 1), rgba(1, 2, 3, 4)')).toBe(
      `${0x12345678} ${0xff0001ff} ${0x01020304}`,
    );
    run('c.r, c.a = 0xfe + 0.6, 0.4');
    expect(read('c()')).toBe(0xff345600);
  });

  test('hue is in degrees, and saturation and lightness go from 0 to 1', () => {
    start();
    expect(read('color_from_hsl(120, 1, 0.5)')).toEqual(channels(0, 255, 0));
    expect(read('hsl_color(240, 0.5, 0.4, 10)')).toEqual(channels(51, 51, 153, 10));
    expect(shown('hsl_to_rgb(60, 1, 0.2)')).toBe('102 102 0');
    expect(read('rgb_to_hsl(51, 51, 153)')).toEqual(near([240, 0.5, 0.4]));
    expect(read('color_to_hsl(color(255, 0, 255))')).toEqual(near([300, 1, 0.5]));
  });

  test.each([
    ['color_clone(c)', channels(100, 200, 50, 80)],
    ['color_mix(c, color(0, 0, 0, 0))', channels(50, 100, 25, 40)],
    ['color_mix(c, color(200, 0, 50, 0), 0.25)', channels(125, 150, 50, 60)],
    ['color_invert(c)', channels(155, 55, 205, 80)],
    ['color_darken(c, 0.5)', channels(50, 100, 25, 80)],
    ['color_lighten(c, 2)', channels(200, 255, 100, 80)],
  ])('%s is a new colour', (call, expected) => {
    start(`c = color(100, 200, 50, 80) made = ${call}`);
    expect(read('made, c')).toEqual([expected, channels(100, 200, 50, 80)]);
    expect(shown('made == c, made() == rgba(made.r, made.g, made.b, made.a)')).toBe('false true');
  });
});

describe('springs', () => {
  const tuning = (frequency, bounce) => ({
    k: (2 * Math.PI * frequency) ** 2,
    d: 4 * Math.PI * (1 - bounce) * frequency,
  });

  test('a set starts with main at 1, and takes more by name', () => {
    start(`s = spring_new() spring_add(s, 'a') spring_add(s, 'b', 7, 12, 0.25)`);
    expect(read('s.main')).toEqual(near({ x: 1, target_x: 1, v: 0, ...tuning(5, 0.5) }));
    expect(read('s.a')).toEqual(near({ x: 0, target_x: 0, v: 0, ...tuning(5, 0.5) }));
    expect(read('s.b')).toEqual(near({ x: 7, target_x: 7, v: 0, ...tuning(12, 0.25) }));
  });

  test('a pull moves the position, and retunes for good only if it has a frequency', () => {
    start(`s = spring_new() spring_pull(s, 'main', 0.5, nil, 0.9) spring_pull(s, 'none', 1)`);
    expect(read('s.main')).toMatchObject(near({ x: 1.5, v: 0, ...tuning(5, 0.5) }));
    run(`spring_pull(s, 'main', 1, 2, 0.75) spring_pull(s, 'main', 1)`);
    expect(read('s.main')).toMatchObject(near({ x: 3.5, ...tuning(2, 0.75) }));
  });

  test('with full bounce it swings through its target in a quarter of a period', () => {
    start(`
      s = spring_new()
      spring_add(s, 'a', 0, 1, 1)
      spring_add(s, 'a', 0, 1, 1)
      spring_set_target(s, 'a', 10)
      spring_set_target(s, 'none', 10)
      for _ = 1, 30 do spring_update(s, 1 / 120) end`);
    expect(read('s.a.x, s.a.v, s.main.x')).toEqual(near([10, 20 * Math.PI, 1]));
  });

  test('it follows the fields that a script writes', () => {
    // Critically damped at 2 radians a second, the offset is t e^(-2t).
    start('s = spring_new() s.main.k, s.main.d, s.main.v = 4, 4, 1 spring_update(s, 0.5)');
    expect(read('s.main.x, s.main.v')).toEqual(near([1 + 0.5 / Math.E, 0]));
  });

  test('it is at rest when both its offset and its speed are small', () => {
    start(`s = spring_new() s.main.x = 1.02`);
    expect(shown(`spring_at_rest(s, 'main'), spring_at_rest(s, 'main', 0.1)`)).toBe('false true');
    run('s.main.x, s.main.v = 1, -0.02');
    expect(shown(`spring_at_rest(s, 'main'), spring_at_rest(s, 'none')`)).toBe('false true');
    run('spring_update(s, 1)');
    expect(read(`spring_at_rest(s, 'main')`)).toBe(true);
  });
});

testMistakes(() => start('s = spring_new()'), {
  'make_entity()': "mistake:1: bad argument #1 to 'make_entity' (table expected, got nil)",
  'make_entity({}).kill()': "mistake:1: bad argument #1 to 'kill' (table expected, got nil)",
  'collection_update(nil, 1)': "mistake:1: bad argument #1 to 'collection_update' (table expected",
  'array.sum(nil)': "mistake:1: bad argument #1 to 'sum' (table expected, got nil)",
  'array.shuffle("abc")': "bad argument #1 to 'shuffle' (table expected, got string)",
  'array.get({1})': "mistake:1: bad argument #2 to 'get' (number expected, got nil)",
  'array.rotate({1})': "bad argument #2 to 'rotate' (number expected, got nil)",
  'color("red")()': "the field 'r' must be a number, but is a string",
  'color_clone(0xff0000ff)':
    "mistake:1: bad argument #1 to 'color_clone' (table expected, got number)",
  'color_mix(color())': "bad argument #2 to 'color_mix' (table expected, got nil)",
  'color_invert()': "bad argument #1 to 'color_invert' (table expected",
  'color_to_hsl()': "bad argument #1 to 'color_to_hsl' (table expected",
  'color_lighten(color())': "bad argument #2 to 'color_lighten' (number expected, got nil)",
  'rgba(1, 2)': "bad argument #3 to 'rgba' (number expected, got no value)",
  'spring_add(s, "a", 0, 13)': 'mistake:1: spring_add: frequency must be above 0 and at most 12',
  'spring_add(s, nil)': "bad argument #2 to 'spring_add' (string expected, got nil)",
  'spring_pull(s, "main", 1, 13)':
    'mistake:1: spring_pull: frequency must be above 0 and at most 12',
  'spring_pull(s, "main")':
    "mistake:1: bad argument #3 to 'spring_pull' (number expected, got nil)",
  'spring_pull(nil, "main", 1)': "bad argument #1 to 'spring_pull' (table expected, got nil)",
  'spring_set_target(s, "main")': "bad argument #3 to 'spring_set_target' (number expected",
  'spring_at_rest()': "bad argument #1 to 'spring_at_rest' (table expected",
  'spring_update(s)': "mistake:1: bad argument #2 to 'spring_update' (number expected, got nil)",
  'spring_update(s.main, 1)':
    "bad argument #1 to 'spring_update' (set of springs expected, got table)",
});

testCoverage('prelude');
