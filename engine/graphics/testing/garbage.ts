// `npm run bench:garbage`: the bytes that each kind of drawing leaves on the heap, for each call.
// It is no test, since what is boxed depends on the version of the compiler.
import { readFileSync } from 'node:fs';
import { getHeapStatistics } from 'node:v8';
import { an, colors, Mesh } from '../../api';
import { Assets } from '../../assets/assets';
import { importExtras } from '../../assets/import-extras';
import { newGame } from '../../testing/game';
import { Renderer } from '../renderer/renderer';
import { idleCanvas } from './idle-canvas';

const CALLS = 10_000;
const { red, blue } = colors;
const file = new Uint8Array(
  readFileSync('node_modules/@fontsource/tiny5/files/tiny5-latin-400-normal.woff'),
);
const assets = await Assets.load({ 'own.woff': file }, ['fonts'], importExtras);
const { simulation } = newGame(undefined, { assets });
const game = an.layer('game');
const image = an.imageFromPixels(8, 8, () => red);
const sheet = an.spritesheet(image, 4, 4);
const flat = [0.5, 0.5, 9.5, 0.5, 9.5, 9.5, 0.5, 7.5];
const points = [0, 2, 4].map((at) => ({ x: flat[at], y: flat[at + 1] }));
const mesh = new Mesh(flat);
const [turned, thick] = [{ rotation: 0.3 }, { lineWidth: 1.5 }];
const look = { rotation: 0.3, scale: 1.5, tint: blue, flash: true };
const centred = { align: 'center', scale: 2 };

const own = { font: an.font('own.woff', 8) };

const kinds = {
  'an empty object, to compare': () => (globalThis.kept = {}),
  rectangle: () => game.rectangle(1.5, 2.5, 3.5, 4.5, red),
  rectangleLine: () => game.rectangleLine(1.5, 2.5, 3.5, 4.5, red, thick),
  roundedRectangle: () => game.roundedRectangle(1.5, 2.5, 3.5, 4.5, 1.5, red),
  rectangleGradientH: () => game.rectangleGradientH(1.5, 2.5, 3.5, 4.5, red, blue),
  circle: () => game.circle(1.5, 2.5, 3.5, red),
  circleLine: () => game.circleLine(1.5, 2.5, 3.5, red, thick),
  circleGradient: () => game.circleGradient(1.5, 2.5, 3.5, red, blue),
  arc: () => game.arc(1.5, 2.5, 3.5, 0.1, 0.6, red),
  arcLine: () => game.arcLine(1.5, 2.5, 3.5, 0.1, 0.6, red, thick),
  capsule: () => game.capsule(1.5, 2.5, 3.5, 4.5, 1.5, red),
  line: () => game.line(1.5, 2.5, 3.5, 4.5, 1.5, red),
  polyline: () => game.polyline(flat, 1.5, red),
  triangle: () => game.triangle(1.5, 2.5, 3.5, 4.5, 0.5, 9.5, red),
  triangleLine: () => game.triangleLine(1.5, 2.5, 3.5, 4.5, 0.5, 9.5, red),
  polygon: () => game.polygon(flat, red),
  polygonLine: () => game.polygonLine(points, red),
  mesh: () => game.mesh(mesh, 1.5, 2.5, look),
  image: () => game.image(image, 1.5, 2.5, turned),
  'flashing image': () => game.image(image, 1.5, 2.5, look),
  spritesheet: () => game.spritesheet(sheet, 1, 1.5, 2.5, look),
  text: () => game.text('Score', 1.5, 2.5, red, centred),
  'text in a font file': () => game.text('Hi', 1.5, 2.5, red, own),
  glyph: () => game.glyph('A', 1.5, 2.5, red, turned),
  push: () => (game.push(1.5, 2.5, 0.3, 1.5), game.pop()),
  setBlendMode: () => game.setBlendMode('additive'),
};

// Each glyph is painted once.
globalThis.Path2D = class {};
globalThis.OffscreenCanvas = class {
  getContext = () => ({ translate() {}, fill() {}, getImageData: () => ({ data: [] }) });
};

const renderer = new Renderer(idleCanvas().canvas);
let draw;
simulation.load(() => ({
  draw() {
    for (let call = 0; call < CALLS; call++) draw();
    game.render();
  },
}));

const bytes = {};
for (const name in kinds) {
  draw = kinds[name];
  for (let frame = 0; frame < 12; frame++) await renderer.draw(simulation.advance(2));
  globalThis.gc({ type: 'minor' });
  const before = getHeapStatistics().used_heap_size;
  await renderer.draw(simulation.advance(2));
  bytes[name] = Math.round((getHeapStatistics().used_heap_size - before) / CALLS);
}
console.table(bytes);
