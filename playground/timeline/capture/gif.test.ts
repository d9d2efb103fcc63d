import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { GifWriter } from './gif';

const written = vi.hoisted(() => []);
vi.mock('gifenc', async (original) => {
  const { GIFEncoder, quantize, applyPalette } = await original();
  const spying = () => {
    const encoder = GIFEncoder();
    const writeFrame = (...given) => (written.push(given), encoder.writeFrame(...given));
    return { ...encoder, writeFrame };
  };
  return { quantize, applyPalette, GIFEncoder: spying };
});

const SIZE = { width: 32, height: 32 };
const rgb = (red, green, blue) => red + (green << 8) + (blue << 16) + 0xff000000;
const paint = (colourAt) => Uint32Array.from({ length: 1024 }, (_, at) => colourAt(at));
const noise = (at) => rgb((at * 37) % 256, (at >> 2) % 256, 90);

/** What a viewer would show of each frame. The browser spec decodes real files. */
function play(frames, { size = SIZE, scale = 1, rate = 30 } = {}) {
  written.length = 0;
  const writer = new GifWriter(size, scale, rate);
  for (const frame of frames) writer.add(frame);
  let shown;
  return written.map(([indices, , , options]) => {
    const { palette, colorDepth, transparent, transparentIndex, delay } = options;
    expect(palette.length).toBeLessThanOrEqual(Math.min(256, 2 ** colorDepth));
    const isClear = (index) => transparent && index === transparentIndex;
    const before = shown;
    shown = Uint32Array.from(indices, (index, at) =>
      isClear(index) ? before[at] : rgb(...palette[index]),
    );
    return { shown, delay, painted: indices.filter((index) => !isClear(index)).length };
  });
}

test('a frame of at most 256 colours is exact, whatever came before it', () => {
  const frame = fc.tuple(fc.constantFrom(1, 2, 255, 256, 257, 1024), fc.nat(2), fc.nat(2));
  fc.assert(
    fc.property(fc.array(frame, { minLength: 1, maxLength: 4 }), (kinds) => {
      const frames = kinds.map(([count, shift, tint]) =>
        paint((at) => noise((at + shift) % count) + (at % count > 0 ? tint << 16 : 0)),
      );
      play(frames).forEach(({ shown }, at) => {
        if (new Set(frames[at]).size <= 256) expect(shown).toEqual(frames[at]);
      });
    }),
    { numRuns: 40 },
  );
});

test('with more colours, a flat area keeps its own and the rest come close', () => {
  const frame = paint((at) => (at < 300 ? rgb(17, 18, 19) : noise(at)));
  const [{ shown }] = play([frame]);
  expect(shown.slice(0, 300)).toEqual(frame.slice(0, 300));
  const [got, wanted] = [shown, frame].map(({ buffer }) => new Uint8Array(buffer));
  expect(Math.max(...got.map((value, at) => Math.abs(value - wanted[at])))).toBeLessThan(32);
});

test('a slow fade of many colours is not painted on every frame, and does not fall behind', () => {
  const frames = Array.from({ length: 40 }, (_, step) => paint((at) => noise(at) + (step << 16)));
  const played = play(frames);
  expect(played.filter(({ painted }) => painted > 100).length).toBeLessThan(20);
  for (const pixel of played[39].shown) expect((pixel >> 16) & 0xff).toBeGreaterThanOrEqual(125);
});

test('only what changed is painted', () => {
  const dotAt = (place) => paint((at) => (at === place ? rgb(255, 0, 0) : rgb(0, 0, 0)));
  const frames = play([dotAt(3), dotAt(4), dotAt(4)]);
  expect(frames.map(({ painted }) => painted)).toEqual([1024, 2, 0]);
});

test('each pixel becomes a square', () => {
  const [a, b, c, d] = [1, 2, 3, 4].map((red) => rgb(red, 0, 0));
  const [{ shown }] = play([Uint32Array.of(a, b, c, d)], {
    size: { width: 2, height: 2 },
    scale: 2,
  });
  expect([...shown]).toEqual([a, a, b, b, a, a, b, b, c, c, d, d, c, c, d, d]);
});

test.each([10, 20, 30, 50])('%i frames take one second, in delays that browsers keep', (rate) => {
  const frames = Array(rate).fill(paint(() => rgb(0, 0, 0)));
  const delays = play(frames, { rate }).map(({ delay }) => delay);
  expect(delays.reduce((sum, delay) => sum + delay)).toBe(1000);
  expect(delays.every((delay) => delay >= 20 && delay % 10 === 0)).toBe(true);
});
