import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HeadlessRun } from '../headless/headless-run';
import { createProject } from '../project/project';
import { LUA_PAIRS } from '../testing/lua-pairs';

async function run(code, { ticks = 2, ...settings } = {}) {
  const files = typeof code === 'string' ? { 'main.lua': code } : code;
  const lines = [];
  const print = (level, text) => lines.push(level === 'log' ? text : `${level}: ${text}`);
  const headless = await HeadlessRun.start(createProject({ files, ...settings }), print);
  headless.advance(ticks);
  return { lines, headless };
}

const printed = async (code, settings?) => (await run(code, settings)).lines;

async function problemOf(code) {
  const { problem } = await run(code).catch((error) => error);
  return [problem.message, ...problem.stack.map(({ file, line }) => `${file}:${line}`)];
}

describe('errors', () => {
  const long = `${'folder/'.repeat(12)}deep`;

  test.each([
    ['a syntax error', '\nx = = 1', ["unexpected symbol near '='", 'main.lua:2']],
    [
      'a runtime error',
      'local function f(t)\n  local v = t.x\nend\nfunction update()\n  f()\nend',
      ["attempt to index a nil value (local 't')", 'main.lua:2', 'main.lua:5'],
    ],
    [
      'an error that blames its caller',
      'local function f()\n  error("no", 2)\nend\nf()',
      ['no', 'main.lua:4'],
    ],
    ['a thrown table', '\nerror({message = "no"})', ['no', 'main.lua:2']],
    [
      "the engine's refusal",
      '\nlayer_circle(layer_new("a"), 0 / 0, 0, 1, 0)',
      ['layer_circle: x must be a finite number, but is NaN', 'main.lua:2'],
    ],
    [
      'an error inside the framework',
      '\narray.sum({{}})',
      [expect.stringMatching(/^attempt to perform arithmetic on a table/), 'main.lua:2'],
    ],
    [
      "an error in a timer's callback",
      't = timer_new()\ntimer_after(t, 0, function()\n  error("no")\nend)\nfunction update(dt)\n  timer_update(t, dt)\nend',
      ['no', 'main.lua:3', 'main.lua:6'],
    ],
    [
      'an error in a coroutine',
      'local f = coroutine.wrap(function()\n  error("no")\nend)\nf()',
      ['no', 'main.lua:2', 'main.lua:4'],
    ],
    [
      'a syntax error in a module',
      { 'main.lua': '\nrequire("a.b")', 'a/b.lua': '\n\nend' },
      ["<eof> expected near 'end'", 'a/b.lua:3', 'main.lua:2'],
    ],
    [
      'an error in a file with a long name',
      { 'main.lua': `require("${long}")`, [`${long}.lua`]: '\nerror("no")' },
      ['no', `${long}.lua:2`, 'main.lua:1'],
    ],
    [
      'a missing module',
      '\nrequire("nowhere")',
      [expect.stringMatching(/^module 'nowhere' not found.*nowhere\.lua/s), 'main.lua:2'],
    ],
    [
      'running out of memory',
      'local t = {("x"):rep(1e3):rep(2e4)}\nfor i = 2, 99 do\n  t[i] = t[1] .. i\nend',
      ['not enough memory: a game can use 256 MB', 'main.lua:3'],
    ],
  ])('%s has its own line', async (_, code, expected) => {
    expect(await problemOf(code)).toEqual(expected);
  });

  test.each([
    'local function f() return 1 + f() end f()',
    'local function f() local t = timer_new() timer_after(t, 0, f) timer_update(t, 1) end f()',
    'local function f() coroutine.wrap(f)() end f()',
    'local function f() ("a"):gsub(".", f) end f()',
  ])('endless recursion is an error like any other: %s', async (code) => {
    const lines = await printed(`print(pcall(function() ${code} end)) print(math.sign(-3))`);
    expect(lines).toEqual([expect.stringMatching(/^false\t.*stack overflow/s), '-1']);
  });

  test("pcall catches the engine's errors, in coroutines too, and the run goes on", async () => {
    const lines = await printed(`
      local try = coroutine.wrap(function()
        while true do coroutine.yield(pcall(physics_enable_hit, 'a', 'b')) end
      end)
      for _ = 1, 999 do try() end
      print(try())
      print(pcall(function() collider(nil, 'a', 'static', 'circle', 1) end))
      print(xpcall(random_int, debug.traceback, 1, 'x'))`);
    expect(lines[0]).toMatch(/^false\tphysics_enable_hit: unknown tag 'a'/);
    expect(lines[1]).toMatch(/^false\tmain\.lua:7: collider: unknown tag/);
    expect(lines[2]).toMatch(/bad argument #2.*stack traceback:.*main\.lua:8/s);
  });
});

test("tune's controls stand in the order written, and can be listed", async () => {
  const { lines, headless } = await run(`on = 1
    for name, value in pairs(tune({speed = {2, 0, 20}, ['a b'] = {'x'}, on = true})) do print(name, value) end`);
  const { controls } = headless.run.simulation.engine.panel;
  expect(controls.map(({ name }) => name)).toEqual(['speed', 'a b', 'on']);
  expect(lines).toEqual(['a b\tx', 'on\ttrue', 'speed\t2']);
});

describe('the order of keys', () => {
  test('is numbers, strings, booleans, and then the rest by age', async () => {
    const lines = await printed(`
      local names = {}
      local made = {{}, function() return names end, coroutine.create(print), random_create(1), {}}
      local t = {'one', [-2.5] = 'low', [70] = 'high', b = 'b', a = 'a', [true] = 'yes', [false] = 'no'}
      for i = #made, 1, -1 do t[made[i]] = i end
      for _, name in pairs(t) do names[#names + 1] = name end
      for _, name in next, t do names[#names + 1] = name end
      print(table.concat(names, ' '))`);
    expect(lines).toEqual([Array(2).fill('low one high a b no yes 1 2 3 4 5').join(' ')]);
  });

  test('visits each key once while keys are removed, by pairs and by next', async () => {
    const key = fc.oneof(fc.integer({ min: -9, max: 30 }), fc.stringMatching(/^[a-c]{0,3}$/));
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(key), fc.boolean(), async (keys, byNext) => {
        const lines = await printed(`
          local t = {${keys.map((each) => `[${JSON.stringify(each)}] = false`)}}
          for key in ${byNext ? 'next, t' : 'pairs(t)'} do
            t[key] = nil
            for _ in next, t do end
            print(key)
          end
          print(next(t))`);
        const numbers = keys.filter(Number.isInteger).sort((a, b) => a - b);
        const strings = keys.filter((each) => typeof each === 'string').sort();
        expect(lines).toEqual([...numbers, ...strings, 'nil'].map(String));
      }),
      { numRuns: 20 },
    );
  });

  test('leaves __pairs, __index and the stateless iterator as Lua has them', async () => {
    const lines = await printed(`
      for k, v in pairs(setmetatable({}, {__pairs = function() return ipairs({'own'}) end})) do print(k, v) end
      local t = setmetatable({a = 1, b = 2}, {__index = function() return 'inherited' end})
      for k, v in pairs(t) do t.b = nil print(k, v) end
      print(pairs({})({x = 1, y = 2}, 'x'))
      print(pcall(pairs))`);
    expect(lines).toEqual([
      '1\town',
      'a\t1',
      'y\t2',
      "false\tbad argument #1 to 'pairs' (table expected, got nil)",
    ]);
  });

  test("does not keep a weak table's keys alive", async () => {
    const lines = await printed(`
      local weak, kept, visits = setmetatable({}, {__mode = 'k'}), {}, 0
      weak[1], weak[{}], weak[kept] = 1, 1, 1
      local last = {}
      weak[{}], weak[last] = 1, 1
      for _ in pairs(weak) do collectgarbage() visits = visits + 1 end
      print(visits)`);
    expect(lines).toEqual(['3']);
  });

  test('gives one hash on every run, whatever else is in memory', async () => {
    const hashOf = async (preface, seed = 1) =>
      (await run(preface + LUA_PAIRS, { ticks: 240, seed })).headless.hash();
    const hash = await hashOf('');
    expect(await hashOf('')).toBe(hash);
    expect(await hashOf(`junk = {('x'):rep(999), {}, {}} collectgarbage('generational')`)).toBe(
      hash,
    );
    expect(await hashOf('', 2)).not.toBe(hash);
  });
});

describe('what a script can reach', () => {
  test("require finds the project's files, but never its copy of the framework", async () => {
    const lines = await printed({
      'main.lua': `
        require('anchor')({width = 100})
        require('anchor')({width = 200})
        require('anchor.timer') require('anchor.joint')
        print(width, require('maps.cave'), require('maps/cave'), require('Lib'), (require('anchor.own')))
        package.path = package.path .. ';./vendor/?.lua'
        print((require('json')))`,
      'anchor/init.lua': 'error("theirs")',
      'anchor/timer.lua': 'error("theirs")',
      'anchor/own.lua': 'return "own"',
      'maps/cave.lua': '\ufeffreturn ...',
      'lib/init.lua': '#!shebang\nreturn "lib"',
      'vendor/json.lua': 'return "vendored"',
    });
    expect(lines).toEqual(['100\tmaps.cave\tmaps/cave\tlib\town', 'vendored']);
  });

  test("io reads the project's files, and what it writes lasts only for the run", async () => {
    const files = {
      'level.txt': 'one\n2',
      'main.lua': `
        local level = io.open('./level.txt')
        print(level:read('l', 'n'))
        print(io.open('save.txt'))
        io.open('save.txt', 'w'):write('é', 1):close()
        io.open('save.txt', 'a'):write(2):close()
        io.open('level.txt', 'r+'):write('O'):close()
        assert(os.rename('save.txt', 'old.txt'))
        print(io.open('old.txt'):read('a'), io.lines('level.txt')(), level:seek('end'))
        print(os.remove('old.txt'), (io.open('old.txt')))
        io.write('no ', 'end')
        io.stderr:write('bad\\n')`,
    };
    const expected = [
      'one\t2',
      'nil\tsave.txt: No such file or directory\t44',
      'é12\tOne\t5',
      'true\tnil',
      'error: bad',
      'no end',
    ];
    expect([await printed(files), await printed(files)]).toEqual([expected, expected]);
  });

  test('a file that is replaced gives back its room', async () => {
    const code = `local text = ('x'):rep(1000):rep(1000)
      for _ = 1, 30 do
        assert(io.open('new', 'w'):write(text)):close()
        os.rename('new', 'save')
      end
      print(io.open('save'):seek('end'))`;
    expect(await printed(code)).toEqual(['1000000']);
  });

  test('io and os reach nothing of the machine', async () => {
    const lines = await printed(`
      print((io.open('package.json')), (io.open('${process.cwd()}/package.json')), io.read())
      print(os.getenv('PATH'), os.execute(), (os.execute('true')), (pcall(io.popen, 'true')))
      print((package.loadlib('libc.so.6', '*')), (io.open('big', 'w'):write(('x'):rep(26 << 20))))`);
    expect(lines).toEqual(['nil\tnil\tnil', 'nil\tfalse\tnil\tfalse', 'nil\tnil']);
  });

  test('clocks and math.random follow the seed and game time', async () => {
    const code = `
      print(math.random(1 << 40))
      function draw()
        if engine_get_step_num() == 300 then print(os.time(), os.clock(), os.date('%a %F %T %j %V')) end
      end
      print(os.time({year = 2024, month = 2, day = 30, hour = 0}), os.date('!*t', 0).wday)`;
    const at = (seed) => printed(code, { seed, ticks: 300 });
    const [first, again, other] = [await at(60), await at(60), await at(61)];
    expect(first.slice(1)).toEqual([
      `${Date.UTC(2024, 2, 1) / 1000}\t5`,
      `${Date.UTC(2026, 0, 1, 0, 1, 2) / 1000}\t2.5\tThu 2026-01-01 00:01:02 001 01`,
    ]);
    expect(again).toEqual(first);
    expect(other[0]).not.toBe(first[0]);
  });

  test.each([
    ['engine_quit', 5, ['The game has quit.', 'after']],
    ['engine_quit', 6, ['The game has quit.', 'after']],
    ['os.exit', 6, ['The game has quit.']],
  ])('%s at tick %i ends the game, and leaves its picture', async (quit, tick, expected) => {
    const { lines, headless } = await run(
      `local game = layer_new('game')
      function update()
        if engine_get_step_num() >= ${tick} then ${quit}() print('after') end
      end
      function draw() layer_circle(game, 1, 2, 3, 255) layer_render(game) layer_draw(game, 7) end`,
      { ticks: 20 },
    );
    const { passes, layers } = headless.run.simulation.frame();
    expect(lines).toEqual(expected);
    expect([passes, layers[0].persistent]).toEqual([
      [{ type: 'draw', layer: 0, x: 7, y: 0 }],
      true,
    ]);
  });
});
