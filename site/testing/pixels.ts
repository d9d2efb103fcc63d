import { expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { picture, play, runFor } from './browser';

export const BACKGROUND = [17, 17, 17];
export const WHITE = [255, 255, 255];
export const BLACK = [0, 0, 0];
export const near = (colour) => colour.map((channel) => expect.closeTo(channel, -0.4));

/** Draws with `a` below `b`, and returns the screen once `a` has put the marker in its corner. */
export async function draw(page, drawing, setUp = '', assets = {}, ticks = 2) {
  const code = `const a = an.layer('a'), b = an.layer('b'), white = colors.white; ${setUp}
    export function update() { a.rectangle(470, 260, 10, 10, colors.red); ${drawing} }`;
  const player = await play(page, code, { assets });
  await runFor(player, ticks);
  await expect.poll(async () => (await picture(player)).at(475, 265)).toEqual([216, 70, 84]);
  const screen = await picture(player);
  expect([screen.width, screen.height]).toEqual([480, 270]);
  return screen;
}

/** A PNG file whose pixels are `[r, g, b, a]` by position. */
export function pngOf(width, height, pixelAt) {
  const png = new PNG({ width, height });
  for (let i = 0; i < width * height; i++)
    png.data.set(pixelAt(i % width, Math.floor(i / width)), i * 4);
  return new Uint8Array(PNG.sync.write(png));
}
