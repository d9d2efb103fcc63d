import fc from 'fast-check';
import { expect, test } from 'vitest';
import { argumentCountOf, Op, opOf } from '../../engine/graphics/commands';
import { lastingPart } from '../../engine/graphics/frame';
import { Packer } from '../../engine/graphics/packet';
import { HeadlessRun } from '../headless/headless-run';
import { createProject } from '../project/project';
import { film } from './footage';
import { Reel } from './projector/reel';

/** Draws as the renderer does, but a picture is the list of its circles' radii. */
function paint(pictures, { layers, passes }) {
  const screen = [];
  layers.forEach(({ persistent }, i) => (pictures[i] = persistent ? (pictures[i] ?? []) : []));
  for (const { type, layer, from, to, source } of passes) {
    const { values } = layers[layer];
    if (type === 'clear') pictures[layer] = [];
    if (type === 'draw') screen.push(...pictures[layer]);
    if (type === 'drawFrom') pictures[layer] = [...pictures[layer], ...pictures[source]];
    if (type === 'applyShader') pictures[layer] = pictures[layer].map((radius) => -radius);
    for (let at = from; at < to; at += 1 + argumentCountOf(values[at])) {
      if (opOf(values[at]) === Op.circle) pictures[layer] = [...pictures[layer], values[at + 3]];
    }
  }
  return screen;
}

/** What is on screen at a tick that was reached without showing the frames before it. */
async function shownAt(code, tick, stillsFrom = tick) {
  const { run } = await HeadlessRun.start(createProject({ files: { 'main.lua': code } }));
  const reel = new Reel(1);
  const { footage, failure } = film(
    run.simulation,
    new Packer(),
    { to: tick, inputs: [], stillsFrom },
    () => false,
  );
  expect(failure).toBeUndefined();
  const frames = reel.add(footage, 0);
  const pictures = [];
  for (const mark of frames.slice(0, -1).map(lastingPart)) if (mark) paint(pictures, mark);
  return { screen: paint(pictures, frames.at(-1)), frames };
}

const SET_UP = `
  l = {[0] = layer_new('a'), layer_new('b'), layer_new('c')}
  function dot(layer, radius) layer_circle(l[layer], 0, 0, radius, 255) end
  invert = shader_load_string('out vec4 c; void main() { c = vec4(1.0); }')
`;

test('a picture lasts until it is cleared, however few of the frames before it were shown', async () => {
  const layer = fc.nat(2);
  const step = fc.record({
    kind: fc.constantFrom('render', 'add', 'clear', 'from', 'show'),
    layer,
    other: layer,
  });
  const frames = fc.array(fc.array(step, { maxLength: 4 }), { minLength: 1, maxLength: 7 });
  await fc.assert(
    fc.asyncProperty(frames, fc.nat(14), async (script, stillsFrom) => {
      const pictures = [[], [], []];
      let [radius, shown] = [0, []];
      const code = script.map((steps) => {
        shown = [0];
        const lines = steps.map(({ kind, layer, other }) => {
          if (kind === 'show') return (shown.push(layer), `layer_draw(l[${layer}])`);
          if (kind === 'from' && other !== layer) {
            pictures[layer] = [...pictures[layer], ...pictures[other]];
            return `layer_draw_from(l[${layer}], l[${other}])`;
          }
          if (kind !== 'add') pictures[layer] = [];
          if (kind === 'clear') return `layer_clear(l[${layer}])`;
          pictures[layer] = [...pictures[layer], ++radius];
          return `dot(${layer}, ${radius}) layer_render(l[${layer}], ${kind !== 'add'})`;
        });
        return `function() layer_draw(l[0]) ${lines.join(' ')} end`;
      });
      const main = `${SET_UP} frames = {${code}} function draw() frames[engine_get_frame_num()]() end`;
      const { screen } = await shownAt(main, 2 * script.length, stillsFrom);
      expect(screen).toEqual(shown.flatMap((each) => pictures[each]));
    }),
    { numRuns: 100 },
  );
});

test('a game that draws everything afresh leaves nothing to paint on the way to a tick', async () => {
  const { screen, frames } = await shownAt(
    `${SET_UP} function draw()
      dot(0, 1) layer_render(l[0])
      layer_clear(l[1]) layer_draw_from(l[1], l[0])
      layer_draw(l[1]) layer_draw(l[0])
    end`,
    100,
  );
  expect([screen, frames.length]).toEqual([[1, 1], 1]);
});

test.each([
  ['what is rendered at start-up stays', 'dot(0, 1) layer_render(l[0])', '', [1]],
  [
    'what is queued waits for its rendering',
    'dot(0, 1)',
    'if engine_get_step_num() == 12 then layer_render(l[0]) end',
    [1],
  ],
  [
    'both ticks of a frame are queued',
    'function update() dot(0, engine_get_step_num()) end',
    'layer_render(l[0])',
    [19, 20],
  ],
  [
    'what is queued after rendering comes a frame late',
    '',
    'layer_push(l[0], 0, 0) layer_render(l[0]) layer_pop(l[0]) dot(0, engine_get_step_num()) layer_apply_shader(l[0], invert) dot(0, 1)',
    [-18, 1],
  ],
  [
    'a shader takes its place in the queue, or works on what has just been rendered',
    '',
    'dot(0, 1) layer_apply_shader(l[0], invert) dot(0, 2) layer_render(l[0]) layer_apply_shader(l[0], invert)',
    [1, -2],
  ],
  [
    'what is queued over many frames is all rendered',
    '',
    'dot(0, engine_get_step_num()) if engine_get_step_num() % 10 == 0 then layer_render(l[0], false) end',
    [2, 4, 6, 8, 10, 12, 14, 16, 18, 20],
  ],
])('%s', async (_, start, draw, expected) => {
  const code = `${SET_UP} ${start} function draw() ${draw} layer_draw(l[0]) end`;
  expect((await shownAt(code, 20)).screen).toEqual(expected);
});

test('a layer that is drawn on and never rendered neither fills up nor weighs on frames', async () => {
  const { frames } = await shownAt(
    `${SET_UP} points = {} for i = 1, 60000 do points[i] = i end
    function draw() layer_polygon(l[1], points, 255) layer_draw(l[0]) end`,
    16,
    0,
  );
  expect(frames.map(({ layers }) => layers[1].values.length > 3)).toEqual([
    true,
    false,
    false,
    true,
    false,
    false,
    true,
    false,
  ]);
});

test('a script that shows no layer itself gets them all, in order', async () => {
  const { screen } = await shownAt(`${SET_UP} function draw() dot(1, 2) dot(0, 1) end`, 20);
  expect(screen).toEqual([1, 2]);
});

test('a layer whose commands always wait keeps only the textures that they use', async () => {
  const { frames } = await shownAt(
    `${SET_UP} function draw()
      layer_render(l[0]) layer_draw(l[0])
      layer_texture(l[0], texture_create(1, 1, string.pack('>I4', engine_get_step_num())), 0, 0)
    end`,
    20,
  );
  const { resources } = frames.at(-1).layers[0];
  expect(resources.map(({ source }) => source.bytes[3])).toEqual([18, 20]);
});
