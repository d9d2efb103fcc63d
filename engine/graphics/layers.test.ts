import { beforeEach, expect, test } from 'vitest';
import { an, colors, Mesh, shaders } from '../api';
import { newGame } from '../testing/game';
import { Packer, Unpacker } from './packet';

let simulation;
beforeEach(() => ({ simulation } = newGame()));

const composed = (draw) => () => newGame(() => ({ draw })).run(2);
const dot = (layer) => layer.rectangle(0, 0, 1, 1, colors.red);

test('a layer that is used as a picture is rendered first, and a hidden one is not shown', () => {
  const [early, late] = [an.layer('early'), an.layer('late', { hidden: true, width: 8 })];
  an.action(() => (early.image(late, 0, 0), dot(late)));
  const [{ passes }] = simulation.advance(2);
  expect(passes.map(({ type, layer }) => `${type} ${layer}`)).toEqual([
    'render 1',
    'render 0',
    'draw 0',
  ]);
  expect([late.width, late.height]).toEqual([8, 270]);
});

test('reading a layer that has not been rendered, or itself, is an error that says what to do', () => {
  const layers = () => ['a', 'b'].map((name) => an.layer(name));
  const unrendered = "layer 'b' has no picture yet. Call its render() first";
  const attempt = (use) =>
    composed(() => {
      const [a, b] = layers();
      dot(b);
      use(a, b);
    });
  expect(attempt((a, b) => a.drawFrom(b))).toThrow(`drawFrom: ${unrendered}`);
  expect(attempt((a, b) => b.applyShader(shaders.shadow()))).toThrow(unrendered);
  expect(attempt((a, b) => (a.image(b, 0, 0), a.render()))).toThrow(`render: ${unrendered}`);
  expect(attempt((a) => a.drawFrom(a))).toThrow('Use applyShader');
  expect(attempt((a) => a.image(a, 0, 0))).toThrow('cannot be read while it is drawn on');
  expect(attempt((a, b) => (b.render(), a.drawFrom(b, shaders.outline)))).toThrow(
    'shaders.outline()',
  );
  expect(attempt((a, b) => (b.render(), a.drawFrom(b)))).not.toThrow();
});

test("a layer's options are given once", () => {
  const made = an.layer('a', { persistent: true });
  expect([an.layer('a'), an.layer('a', { persistent: true, hidden: false })]).toEqual([made, made]);
  expect(() => an.layer('a', { width: 5 })).toThrow("'a' was already made with another width");
  expect(() => an.layer('b', { width: 5000 })).toThrow(
    'width must be a whole number from 1 to 2048',
  );
  expect(() => an.layer('b', { persistant: true })).toThrow("unknown option 'persistant'");
});

test('of the frames that are caught up, only what reaches a persistent layer is kept', () => {
  const [marks, other] = [an.layer('marks', { persistent: true }), an.layer('other')];
  an.action(() => (dot(other), an.tick === 3 && dot(marks)) && false);
  const frames = simulation.advance(10);
  expect(frames.map(({ layers }) => layers.map(({ values }) => values.length > 0))).toEqual([
    [true, false],
    [false, true],
  ]);
});

test('a resource crosses to the renderer once, and is let go when it is no longer used', () => {
  const mesh = new Mesh([0, 0, 9, 0, 0, 9]);
  an.action(() => void ((an.tick < 10 || an.tick > 60) && an.layer('a').mesh(mesh)));
  const [packer, unpacker] = [new Packer(), new Unpacker()];
  const packets = Array.from({ length: 40 }, () =>
    structuredClone(packer.pack(simulation.advance(2))),
  );
  expect(
    packets.flatMap(({ added, dropped }) => [
      ...added.map(() => 'add'),
      ...dropped.map(() => 'drop'),
    ]),
  ).toEqual(['add', 'drop', 'add']);
  const [last] = packets.map((packet) => unpacker.unpack(packet)).at(-1);
  expect([...last.layers[0].resources[0].points]).toEqual([0, 0, 9, 0, 0, 9]);
});

test('the hash tells apart pixels, meshes, shaders and uniforms, but not when they were made', () => {
  const hashOf = (draw) => {
    const game = newGame(() => ({ draw: () => draw(an.layer('a')) }));
    game.run(2);
    return game.simulation.hash();
  };
  const drawings = [0, 1].flatMap((n) => [
    (layer) => layer.image(an.imageFromPixels(1, 1, [n, 0, 0, 0]), 0, 0),
    (layer) => layer.mesh(new Mesh([n, 0, 9, 0, 0, 9])),
    (layer) => layer.applyShader(shaders.brightness(n)),
    (layer) => layer.setShader(shaders.brightness(n)),
    (layer) => layer.setShader(an.shader(`out vec4 c; void main() { c = vec4(${n}); }`)),
  ]);
  const hashes = drawings.map(hashOf);
  expect(new Set(hashes).size).toBe(drawings.length);
  expect(drawings.map(hashOf)).toEqual(hashes);
});

test('wrong meshes and sprites are named', () => {
  const points = [0, 0, 9, 0, 0, 9];
  expect(() => new Mesh(points, { triangles: [0, 1, 3] })).toThrow('from 0 to 2, but is 3');
  expect(() => new Mesh(points, { colors: [colors.red] })).toThrow('3 points, but 1 colors');
  expect(() => an.layer('a').image('hero.png', 0, 0)).toThrow(
    "an.image or emoji, or a layer, but is 'hero.png'",
  );
  expect(() => an.imageFromPixels(2, 2, [0, 0, 0, 0])).toThrow('take 16 bytes, but there are 4');
  const image = an.imageFromPixels(1, 1, () => colors.red);
  expect(() => an.layer('a').image(image, 0, 0, { scale: NaN })).toThrow('image: scale must be');
  expect(() => an.layer('a').spritesheet(an.spritesheet(image, 1, 1), 1, 0, 0)).toThrow(
    'from 0 to 0',
  );
});

test('a layer can be stamped on a persistent one only where it has a picture: in draw()', () => {
  const stamp = () => an.layer('marks', { persistent: true }).image(an.layer('brush'), 0, 0);
  expect(stamp).toThrow("only in the script's exported draw()");
  expect(composed(stamp)).not.toThrow();
});

test("a persistent layer's commands, clearing and showing happen in the order called", () => {
  const game = newGame(() => ({
    draw() {
      const marks = an.layer('marks', { persistent: true });
      dot(marks);
      marks.clear();
      dot(marks);
      marks.draw();
    },
  }));
  const [{ passes, layers }] = game.simulation.advance(2);
  const { length } = layers[0].values;
  expect(passes).toMatchObject([
    { type: 'clear' },
    { type: 'render', from: length / 2, to: length },
    { type: 'draw' },
  ]);
});
