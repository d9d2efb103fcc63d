import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { an, emoji, pixelFont } from '../../api';
import { Assets } from '../../assets/assets';
import { importExtras } from '../../assets/import-extras';
import { argumentCountOf, Op, opOf } from '../../graphics/commands';
import { leftOff } from '../../graphics/hash-frame';
import {
  read,
  run,
  shown,
  simulation,
  start,
  step,
  testCoverage,
  testMistakes,
  withMain,
} from '../testing/lua';

const SHADER = `#version 330 core
in vec2 TexCoord;
out vec4 FragColor;
uniform sampler2D u_texture;
uniform sampler2D u_mask;
uniform float u_time;
uniform int u_count;
uniform vec2 u_two;
uniform vec3 u_three;
uniform vec4 u_four;
uniform float u_list[3];
void main() { FragColor = texture(u_texture, TexCoord) * u_time; }`;

const assets = await Assets.load(
  withMain({
    'art/sheet.png': PNG.sync.write(new PNG({ width: 32, height: 16 })),
    'title.woff': new Uint8Array(readFileSync('content/examples/fonts/lilita-one.woff')),
    'fade.frag': SHADER,
  }),
  ['images', 'fonts', 'emoji'],
  importExtras,
);
const [RED, BLUE, WHITE] = [0xff0000ff, 0x0000ff80, 0xffffffff];

/** Lua draws on `l`, and TypeScript on its twin. Colours are in both of their forms. */
const startDrawing = (code = '') =>
  start(
    `l, twin = layer_new('lua'), layer_new('twin')
    red, blue = color(255, 0, 0), rgba(0, 0, 255, 128)
    sheet = spritesheet_register('walk', 'art/sheet.png', 16, 8)
    ${code}`,
    { assets },
  );
const nextFrame = () => (step(2), simulation.frame());

function commandsOf({ values, strings, resources }) {
  const commands = [];
  for (let at = 0; at < values.length; at += 1 + argumentCountOf(values[at])) {
    const args = [...values.slice(at + 1, at + 1 + argumentCountOf(values[at]))];
    if (opOf(values[at]) === Op.image) args.push(...leftOff(args.length, resources[args[0]]));
    if (opOf(values[at]) !== Op.shader) commands.push([Op[opOf(values[at])], ...args]);
  }
  return { commands, strings, resources: resources.map(({ id }) => id) };
}

function expectSame(code, draw) {
  run(code);
  draw(an.layer('twin'));
  const [lua, twin] = nextFrame().layers.map(commandsOf);
  expect(twin.commands).not.toEqual([]);
  expect.soft(lua, code).toEqual(twin);
}

/** The next frame's passes, each as its type and its layer's name. */
function passes() {
  const { passes, layers } = nextFrame();
  return passes.map(({ type, layer }) => `${type} ${layers[layer].name}`).join(', ');
}

describe('shapes', () => {
  const POINTS = [1, 2, 30, 4, 25, 26, 3, 20];

  test('each is drawn as TypeScript draws it, and an outline is 1 wide unless a width follows the colour', () => {
    startDrawing();
    for (const [name, method, args] of [
      ['rectangle', 'rectangle', [1, 2, 30, 40]],
      ['rounded_rectangle', 'roundedRectangle', [1, 2, 30, 40, 5]],
      ['circle', 'circle', [1, 2, 30]],
      ['capsule', 'capsule', [1, 2, 30, 40, 5]],
      ['triangle', 'triangle', [1, 2, 30, 4, 15, 26]],
      ['polygon', 'polygon', [POINTS]],
    ] as const) {
      const list = name === 'polygon' ? `{${args}}` : args;
      expectSame(`layer_${name}(l, ${list}, red)`, (l) => l[method](...args, RED));
      expectSame(`layer_${name}_line(l, ${list}, blue)`, (l) =>
        l[`${method}Line`](...args, BLUE, { lineWidth: 1 }),
      );
      expectSame(`layer_${name}_line(l, ${list}, red, 3)`, (l) =>
        l[`${method}Line`](...args, RED, { lineWidth: 3 }),
      );
    }
  });

  test('a line has its width before its colour, and a gradient has two colours', () => {
    startDrawing();
    expectSame('layer_line(l, 1, 2, 3, 4, 5, red)', (l) => l.line(1, 2, 3, 4, 5, RED));
    expectSame('layer_rectangle_gradient_h(l, 1, 2, 3, 4, red, blue)', (l) =>
      l.rectangleGradientH(1, 2, 3, 4, RED, BLUE),
    );
    expectSame('layer_rectangle_gradient_v(l, 1, 2, 3, 4, red(), blue)', (l) =>
      l.rectangleGradientV(1, 2, 3, 4, RED, BLUE),
    );
  });

  test('a list of triangles has six numbers for each', () => {
    startDrawing();
    expectSame('layer_triangles(l, {0, 0, 9, 0, 0, 9, 1, 1, 5, 1, 1, 5}, red)', (l) => {
      l.triangle(0, 0, 9, 0, 0, 9, RED);
      l.triangle(1, 1, 5, 1, 1, 5, RED);
    });
  });
});

describe('layers', () => {
  test('a layer is listed by name, and has the size and filter of the game unless it is given its own', () => {
    start(
      `a = layer_new('a') set_filter_mode('smooth') layer_new('b') c = layer_new('c', 'rough', 64, 32)`,
    );
    expect(shown('layers.a == a, a.name, a.width, c.height, get_filter_mode()')).toBe(
      'true a 480 32 smooth',
    );
    const shapes = () =>
      nextFrame().layers.map(({ width, height, filter }) => `${width} ${height} ${filter}`);
    expect(shapes()).toEqual(['480 270 rough', '480 270 smooth', '64 32 rough']);
    run('layer_resize(c, 10, 20)');
    expect(shown('c.width, c.height')).toBe('10 20');
    expect(shapes()[2]).toBe('10 20 rough');
  });

  test('transforms, stencils and blending are queued as TypeScript queues them', () => {
    startDrawing();
    expectSame(
      'layer_push(l, 1, 2, 3, 4, 5) layer_push(l, 6, 7) layer_pop(l) layer_pop(l)',
      (l) => {
        l.push(1, 2, 3, 4, 5);
        l.push(6, 7, 0, 1, 1);
        l.pop();
        l.pop();
      },
    );
    expectSame(
      'layer_stencil_mask(l) layer_stencil_test(l) layer_stencil_test_inverse(l) layer_stencil_off(l)',
      (l) => {
        l.stencilMask();
        l.stencilTest();
        l.stencilTestInverse();
        l.stencilOff();
      },
    );
    expectSame(
      `layer_set_blend_mode(l, 'additive') layer_set_blend_mode(l, 'alpha') layer_set_blend_mode(l, 'add')`,
      (l) => ['additive', 'alpha', 'additive'].forEach((mode) => l.setBlendMode(mode)),
    );
  });

  test.each([
    ['layer_render(l)', 'clear lua, render lua'],
    ['layer_render(l, false)', 'render lua'],
    ['layer_render(l) layer_clear(l)', 'clear lua, render lua, clear lua'],
    ['layer_render(l) layer_reset_effects(l)', 'clear lua, render lua, clear lua'],
    ['layer_draw_from(twin, l)', 'drawFrom twin'],
    ['layer_draw_into(twin, l)', 'clear twin, drawFrom twin'],
    [
      `layer_apply_shader(l, shader_load_file('fade.frag')) layer_render(l)`,
      'clear lua, render lua, applyShader lua',
    ],
  ])('%s makes the passes: %s', (code, expected) => {
    startDrawing(`function draw() layer_circle(l, 1, 2, 3, red) ${code} layer_draw(l) end`);
    expect(passes()).toBe(`${expected}, draw lua`);
  });

  test('layers go on the screen in the order, and at the offsets, that they are drawn', () => {
    startDrawing('function draw() layer_draw(twin, 3, -4) layer_draw(l) end');
    expect(nextFrame().passes).toEqual([
      { type: 'draw', layer: 1, x: 3, y: -4 },
      { type: 'draw', layer: 0, x: 0, y: 0 },
    ]);
  });

  test('a layer is drawn on another by its top left, and its texture by its centre', () => {
    startDrawing(`small = layer_new('small', nil, 20, 10)`);
    expectSame('layer_draw_layer(l, small, 100, 50)', (l) => l.image(an.layer('small'), 110, 55));
    expectSame('layer_texture(l, layer_get_texture(small), 100, 50, red)', (l) =>
      l.image(an.layer('small'), 100, 50, { tint: RED }),
    );
  });
});

describe('images', () => {
  test('an image is listed by name, and is drawn with a tint', () => {
    startDrawing(
      `a = image_load('a', 'art/sheet.png') image_load('b', './art/sheet.png', 'smooth')`,
    );
    expect(shown('images.a == a, a.width, a.height, texture_get_width(a.handle)')).toBe(
      'true 32 16 32',
    );
    expectSame('layer_image(l, a, 1, 2)', (l) => l.image(an.image('art/sheet.png'), 1, 2));
    expectSame('layer_image(l, images.b, 1, 2, red)', (l) =>
      l.image(an.image('art/sheet.png', { filter: 'smooth' }), 1, 2, { tint: RED }),
    );
  });

  test('a fitted image keeps its proportions', () => {
    startDrawing(`a = image_load_fit('a', 'art/sheet.png', 8, 8)`);
    expect(shown('images.a == a, a.width, a.height, texture_get_height(a.handle)')).toBe(
      'true 8 4 4',
    );
    expectSame('layer_image(l, a, 1, 2)', (l) =>
      l.image(an.image('art/sheet.png', { filter: 'smooth' }), 1, 2, { scale: 0.25 }),
    );
  });

  test('a texture comes from a file or from bytes, and unloading it takes nothing from the frame', () => {
    startDrawing(`file = texture_load('art/sheet.png')`);
    expectSame('layer_texture(l, file, 1, 2) texture_unload(file)', (l) =>
      l.image(an.image('art/sheet.png'), 1, 2),
    );
    run(String.raw`layer_texture(l, texture_create(2, 1, '\255\0\0\255\0\200\0\255'), 0, 0)`);
    const { width, height, source } = nextFrame().layers[0].resources.at(-1);
    expect([width, height, ...source.bytes]).toEqual([2, 1, 255, 0, 0, 255, 0, 200, 0, 255]);
  });

  test("a texture's pixels count as Lua's memory, so that dropped ones are soon collected", () => {
    startDrawing(
      `pixels = ('abcd'):rep(256 * 256) before = collectgarbage('count') kept = texture_create(256, 256, pixels)`,
    );
    expect(read(`collectgarbage('count') - before`)).toBeGreaterThan(128);
  });

  test('false is as good as leaving an argument out', () => {
    startDrawing('');
    expectSame('layer_circle_line(l, 1, 2, 3, red, false)', (l) => l.circleLine(1, 2, 3, RED));
  });

  test('an emoji is an image', () => {
    startDrawing(`star = emoji('star', 24)`);
    expect(shown('star.width, star.height')).toBe('24 24');
    expectSame('layer_image(l, star, 1, 2)', (l) => l.image(emoji('star', 24), 1, 2));
  });

  test("a spritesheet's frames count from 1", () => {
    startDrawing('a = animation_new("walk") animation_set_frame(a, 4)');
    const sheet = an.spritesheet('art/sheet.png', 16, 8);
    expect(
      shown('spritesheets.walk == sheet, sheet.frame_width, sheet.frame_height, sheet.frames'),
    ).toBe('true 16 8 4');
    expectSame('layer_spritesheet(l, sheet, 1, 5, 6)', (l) => l.spritesheet(sheet, 0, 5, 6));
    expectSame('layer_spritesheet(l, sheet, 3, 5, 6, red, false)', (l) =>
      l.spritesheet(sheet, 2, 5, 6, { tint: RED }),
    );
    expectSame('layer_animation(l, a, 5, 6, red, false)', (l) =>
      l.spritesheet(sheet, 3, 5, 6, { tint: RED }),
    );
  });
});

describe('animations', () => {
  /** Each of `actions` logs its number. */
  const startAnimation = (code) =>
    startDrawing(`
      log, actions = '', {}
      for n = 0, 4 do actions[n] = function(given) log, last = log .. n, given end end
      ${code}`);
  const frames = (count, dt) =>
    Array.from({ length: count }, () => (run(`animation_update(a, ${dt})`), shown('a.frame'))).join(
      '',
    );

  test('one loops at ten frames a second by default', () => {
    startAnimation(`a = animation_new('walk')`);
    expect(frames(9, 0.05)).toBe('122334411');
  });

  test.each([
    ['loop', '23412341', '12340123401', false],
    ['once', '23444444', '12340', true],
    ['bounce', '23432123', '12340321023', false],
  ])('%s shows frames %s and runs actions %s', (mode, shownFrames, actions, dead) => {
    startAnimation(`a = animation_new('walk', 1, '${mode}', actions)`);
    expect(shown('log, last == a')).toBe('1 true');
    expect(frames(8, 1)).toBe(shownFrames);
    expect(read('log, a.dead')).toEqual([actions, dead]);
  });

  test('a long update passes through several frames, and gaps in the delays take the first', () => {
    startAnimation(`a = animation_new('walk', {2, 1, [4] = 3}, 'loop', actions)`);
    expect(frames(8, 1)).toBe('12334441');
    run(`log = '' animation_update(a, 5)`);
    expect(read('log')).toBe('234');
  });

  test('it can be stopped, played, sent to a frame and reset', () => {
    startAnimation(`a = animation_new('walk', 1, 'once', actions) animation_stop(a)`);
    expect(frames(2, 1)).toBe('11');
    run('animation_play(a)');
    expect(frames(1, 1)).toBe('2');
    run(`log = '' animation_set_frame(a, -3) animation_set_frame(a, 99) animation_update(a, 1)`);
    expect(shown('log, a.frame, a.dead')).toBe('140 4 true');
    run('animation_reset(a)');
    expect(shown('a.frame, a.dead')).toBe('1 false');
    expect(frames(1, 1)).toBe('2');
  });

  test('a script can write its frame, even from an action', () => {
    startAnimation(
      `a = animation_new('walk', 1, 'loop', {[4] = function(self) self.frame = 2 end}) a.frame = 3`,
    );
    expect(frames(3, 1)).toBe('232');
  });
});

describe('text', () => {
  const title = () => an.font('title.woff', 20);

  test('a font is listed by name, and measures as it does in TypeScript, in integers', () => {
    startDrawing(`f = font_register('title', 'title.woff', 20)`);
    const font = title();
    expect(shown('fonts.title == f, f.name, f.size, f.height, f.ascent')).toBe(
      `true title 20 ${font.height} ${font.ascent}`,
    );
    expect(shown(`f:text_width('Café'), f:char_width(87)`)).toBe(
      `${font.textWidth('Café')} ${font.charWidth('W')}`,
    );
    expect(read('f:glyph_metrics(103)')).toEqual(font.glyphMetrics('g'));
    expect(shown(`pixel_font:text_width('Hi')`)).toBe(`${pixelFont.textWidth('Hi')}`);
  });

  test("the core's functions know a font by its name, until it is unloaded", () => {
    startDrawing(`font_load('title', 'title.woff', 20)`);
    const font = title();
    expect(read(`font_get_height('title'), font_get_ascent('title')`)).toEqual([
      font.height,
      font.ascent,
    ]);
    expect(read(`font_get_text_width('title', 'Hi'), font_get_char_width('title', 105)`)).toEqual([
      font.textWidth('Hi'),
      font.charWidth('i'),
    ]);
    expect(read(`font_get_glyph_metrics('title', 72)`)).toEqual(font.glyphMetrics('H'));
    run(`font_unload('title')`);
    expect(() => run(`font_get_height('title')`)).toThrow("no font is registered as 'title'");
  });

  test('text takes a font or its name, and a number for its text', () => {
    startDrawing(
      `font_register('title', 'title.woff', 20) font_register('soft', 'title.woff', 20, 'smooth')`,
    );
    expectSame(`layer_text(l, 'Hi', fonts.title, 1, 2, red)`, (l) =>
      l.text('Hi', 1, 2, RED, { font: title() }),
    );
    expectSame(`layer_text(l, 12, 'soft', 1, 2, blue)`, (l) =>
      l.text('12', 1, 2, BLUE, { font: an.font('title.woff', 20, { filter: 'smooth' }) }),
    );
    expectSame(`layer_text(l, 'é', pixel_font, 1, 2)`, (l) => l.text('é', 1, 2, WHITE));
  });

  test('a glyph is placed by the pen on the baseline', () => {
    startDrawing(`font_register('title', 'title.woff', 20)`);
    const { width, height, bearingX, bearingY } = title().glyphMetrics('g');
    const [x, y] = [50 + 2 * bearingX + width, 60 - 3 * bearingY + 1.5 * height];
    expectSame(`layer_draw_glyph(l, 103, 'title', 50, 60, 0.5, 2, 3, red)`, (l) =>
      l.glyph('g', x, y, RED, { font: title(), rotation: 0.5, scaleX: 2, scaleY: 3 }),
    );
  });
});

describe('shaders', () => {
  const startShading = (code) =>
    startDrawing(
      `s, mask = shader_load_string([[${SHADER}]]), image_load('mask', 'art/sheet.png') ${code}`,
    );
  const calls = ({ passes }) => passes.flatMap(({ call }) => call ?? []);

  test.each([
    ['on a layer', (type, args) => `layer_shader_set_${type}(l, s, ${args})`],
    ['immediately', (type, args) => `shader_set_${type}_immediate(s, ${args})`],
  ])('uniforms that are set %s reach the passes that come after', (_, set) => {
    startShading(`function draw()
      ${set('float', `'u_time', 0.5`)} ${set('int', `'u_count', 7`)} ${set('vec2', `'u_two', 1, 2`)}
      ${set('vec3', `'u_three', 1, 2, 3`)} ${set('vec4', `'u_four', 1, 2, 3, 4`)}
      ${set('float', `'u_list[1]', 9`)} ${set('float', `'u_absent', 9`)}
      ${set('texture', `'u_mask', mask.handle, 1`)}
      layer_apply_shader(l, s)
      ${set('int', `'u_count', 8`)}
      layer_render(l)
      layer_draw_from(twin, l, s)
      layer_draw(twin)
    end`);
    const frame = nextFrame();
    const [first, second] = calls(frame);
    expect(first.values).toMatchObject({
      own_u_time: [0.5],
      u_count: [7],
      u_two: [1, 2],
      u_three: [1, 2, 3],
      u_four: [1, 2, 3, 4],
      u_list: [0, 9, 0],
    });
    expect(second.values.u_count).toEqual([8]);
    expect(frame.layers[0].resources[first.textures.u_mask].source.name).toBe('art/sheet.png');
  });

  test("a shader's file is fitted to the engine's names, and destroying it spares the frame", () => {
    startDrawing(`s = shader_load_file('fade.frag') layer_apply_shader(l, s) shader_destroy(s)`);
    const frame = nextFrame();
    const { body, file } = frame.layers[0].resources[calls(frame)[0].shader];
    expect(file.name).toBe('fade.frag');
    expect(body).toContain('texture(u_texture, TexCoord) * own_u_time');
  });

  test('the draw shader shades what is rendered while it is set', () => {
    startShading(`function draw()
      layer_circle(l, 1, 2, 3, red) layer_circle(twin, 1, 2, 3, red)
      set_draw_shader(s) layer_render(l)
      set_draw_shader(nil) layer_render(twin)
    end`);
    expect(nextFrame().layers.map(({ calls }) => calls.length)).toEqual([1, 0]);
  });
});

testMistakes(startDrawing, {
  'layer_circle("lua", 1, 2, 3, red)':
    "mistake:1: bad argument #1 to 'layer_circle' (layer expected, got string)",
  'layer_circle(l, 1, 2, 3)': "bad argument #5 to 'layer_circle' (color expected, got no value)",
  'layer_circle(l, 0 / 0, 2, 3, red)': 'layer_circle: x must be a finite number, but is NaN',
  'layer_line(l, 1, 2, 3, 4, red, 1)':
    "bad argument #6 to 'layer_line' (number expected, got color)",
  'layer_polygon(l, {1, 2, 3}, red)': 'layer_polygon: the last point has an x but no y',
  'layer_triangles(l, {1, 2, 3, 4}, red)': 'each triangle takes 6 numbers, and the list has 4',
  'layer_set_blend_mode(l, "screen")': 'layer_set_blend_mode: mode must be',
  'layer_new()': "bad argument #1 to 'layer_new' (string expected, got nil)",
  'layer_new("a", "blurry")': 'layer_new: filter must be',
  'layer_draw_from(l, l)': 'a layer cannot be drawn onto itself',
  'layer_image(l, images.none, 1, 2)': "bad argument #2 to 'layer_image' (image expected, got nil)",
  'image_load("a", "none.png")': "image_load: the project has no file 'none.png'",
  'layer_spritesheet(l, sheet, 0, 1, 2)':
    'layer_spritesheet: frame must be a whole number from 1 to 4, but is 0',
  'animation_new("run")': "animation_new: no spritesheet is registered as 'run'",
  'animation_new("walk", 1, "twice")': 'animation_new: mode must be',
  'animation_update(sheet, 1)':
    "bad argument #1 to 'animation_update' (animation expected, got table)",
  'animation_update(animation_new("walk"), math.huge)':
    'animation_update: dt must be a finite number',
  'layer_text(l, "Hi", "none", 1, 2, red)': "layer_text: no font is registered as 'none'",
  'layer_text(l, nil, pixel_font, 1, 2, red)':
    "bad argument #2 to 'layer_text' (string expected, got nil)",
  'layer_apply_shader(l, nil)':
    "bad argument #2 to 'layer_apply_shader' (shader expected, got nil)",
});

test('a layer that was refused is not left half made', () => {
  start(`pcall(layer_new, 'bad', 'blurry') layer_new('good')`);
  expect(nextFrame().layers.map(({ name }) => name)).toEqual(['good']);
});

testCoverage('drawing');
