import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { imageMeta } from 'image-meta';
import { CARD_SIZE } from './card-size';
import { Typeface } from './typeface';

/** What a link to a page shows where it is shared. */
export interface Card {
  /** Small words above the title. */
  kicker: string;
  title: string;
  picture?: string;
}

const { width: WIDTH, height: HEIGHT } = CARD_SIZE;
const MARGIN = 64;
const PICTURE_HEIGHT = 450;
const TRAIN = ['#79b159', '#52b3cb', '#b26ca1', '#d84654', '#f4903e', '#ffb833'];
const SUBSETS = ['latin', 'latin-ext', 'cyrillic', 'cyrillic-ext', 'greek'];
/** What each EXIF orientation asks for. Browsers obey it, and resvg does not. */
const UPRIGHT: Record<number, string> = {
  2: 'scale(-1 1)',
  3: 'rotate(180)',
  4: 'scale(1 -1)',
  5: 'rotate(90) scale(1 -1)',
  6: 'rotate(90)',
  7: 'rotate(90) scale(-1 1)',
  8: 'rotate(-90)',
};

const textFace = new Typeface('ibm-plex-sans', 600, [...SUBSETS, 'vietnamese']);
const pixelFace = new Typeface('tiny5', 400, SUBSETS);

export async function cardPng(card: Card): Promise<Uint8Array<ArrayBuffer>> {
  await loadResvg();
  const resvg = new Resvg(cardSvg(card), { background: '#111' });
  const image = resvg.render();
  const png = new Uint8Array(image.asPng());
  image.free();
  resvg.free();
  return png;
}

// The library may be set up only once, and a dev server loads this file anew after each edit.
const RESVG = Symbol.for('anchor.resvg');

function loadResvg(): Promise<void> {
  const wasm = createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm');
  return ((globalThis as { [RESVG]?: Promise<void> })[RESVG] ??= initWasm(readFileSync(wasm)));
}

function cardSvg({ kicker, title, picture }: Card): string {
  const parts = picture
    ? [
        image(picture),
        train(PICTURE_HEIGHT + 42),
        text(pixelFace, kicker.toUpperCase(), {
          size: 32,
          y: PICTURE_HEIGHT + 62,
          fill: '#ffb833',
        }),
        text(textFace, title, { size: 56, y: PICTURE_HEIGHT + 132, fill: '#fff' }),
      ]
    : [
        train(HEIGHT - MARGIN - 20),
        text(pixelFace, kicker.toUpperCase(), { size: 40, y: 110, fill: '#ffb833' }),
        text(textFace, title, { size: 84, y: 236, fill: '#fff', lines: 3 }),
      ];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${parts.join('')}</svg>`;
}

function image(path: string): string {
  const bytes = readFileSync(path);
  // The type is read from the bytes, since a JPEG is often saved under the name of a PNG.
  const { type, width, orientation = 1 } = imageMeta(bytes);
  const [across, down] = orientation >= 5 ? [PICTURE_HEIGHT, WIDTH] : [WIDTH, PICTURE_HEIGHT];
  // A game's pixels are enlarged as squares, and a photograph is shrunk smoothly.
  const rendering = width <= WIDTH / 2 ? 'optimizeSpeed' : 'optimizeQuality';
  return `<g transform="translate(${WIDTH / 2} ${PICTURE_HEIGHT / 2}) ${UPRIGHT[orientation] ?? ''}">
    <image href="data:image/${type};base64,${bytes.toString('base64')}" x="${-across / 2}" y="${-down / 2}"
      width="${across}" height="${down}" preserveAspectRatio="xMidYMid slice" image-rendering="${rendering}"/></g>
    <rect y="${PICTURE_HEIGHT}" width="${WIDTH}" height="2" fill="#2f2f31"/>`;
}

function train(y: number): string {
  const left = WIDTH - MARGIN - TRAIN.length * 28 + 8;
  return TRAIN.map(
    (fill, index) =>
      `<rect x="${left + index * 28}" y="${y}" width="20" height="20" fill="${fill}"/>`,
  ).join('');
}

function text(
  face: Typeface,
  words: string,
  { size, y, fill, lines = 1 }: { size: number; y: number; fill: string; lines?: number },
): string {
  // The pixel face shares its line with the train.
  const width = WIDTH - 2 * MARGIN - (face === pixelFace ? 190 : 0);
  return face
    .wrap(face.writable(words), size, width, lines)
    .map((line, index) => {
      const place = `translate(${MARGIN} ${y + index * size * 1.2})`;
      return `<path transform="${place}" fill="${fill}" d="${face.set(line, size).pathData()}"/>`;
    })
    .join('');
}
