// Bakes Tiny5 into tiny5.json, so that games need no font parser: node engine/graphics/font/bake.mjs
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import opentype from 'opentype.js';

const PIXELS_PER_EM = 8;
const SUBSETS = ['latin', 'latin-ext', 'greek', 'cyrillic'];
/** Tiny5's rounded 3, 6, 8 and 9 are easily misread in a score, so the digits are squared off. */
const DIGIT_ROWS = {
  0: [7, 5, 5, 5, 7],
  2: [7, 4, 7, 1, 7],
  3: [7, 4, 6, 4, 7],
  4: [5, 5, 7, 4, 4],
  5: [7, 1, 7, 4, 7],
  6: [7, 1, 7, 5, 7],
  8: [7, 5, 7, 5, 7],
  9: [7, 5, 7, 4, 7],
};
const fontPackage = new URL('.', import.meta.resolve('@fontsource/tiny5/package.json'));

const glyphs = {};
for (const subset of SUBSETS) {
  const file = readFileSync(new URL(`files/tiny5-${subset}-400-normal.woff`, fontPackage));
  const font = opentype.parse(new Uint8Array(file).buffer);
  const unit = font.unitsPerEm / PIXELS_PER_EM;
  for (const code of Object.keys(font.tables.cmap.glyphIndexMap).map(Number)) {
    const character = String.fromCodePoint(code);
    if (/\p{C}/u.test(character)) continue;
    glyphs[character] ??= bake(font.charToGlyph(character), unit, font.ascender / unit);
  }
}
for (const [digit, rows] of Object.entries(DIGIT_ROWS)) glyphs[digit].splice(3, 5, ...rows);
writeFileSync(new URL('tiny5.json', import.meta.url), `${JSON.stringify(glyphs)}\n`);
copyFileSync(new URL('LICENSE', fontPackage), new URL('OFL.txt', import.meta.url));

/** Returns [advance, left, top, ...rows], where bit n of a row is its pixel n from the left. */
function bake(glyph, unit, ascent) {
  const path = glyph.getPath(0, ascent, PIXELS_PER_EM);
  const advance = Math.round(glyph.advanceWidth / unit);
  if (path.commands.length === 0) return [advance, 0, 0];
  const box = path.getBoundingBox();
  const [left, top, right, bottom] = [box.x1, box.y1, box.x2, box.y2].map(Math.round);
  const rows = [];
  for (let y = top; y < bottom; y++) {
    let row = 0;
    for (let x = left; x < right; x++) {
      if (winding(path.commands, x + 0.5, y + 0.5) !== 0) row |= 1 << (x - left);
    }
    rows.push(row);
  }
  return [advance, left, top, ...rows];
}

/** The font's outlines are all straight lines along the pixel grid. */
function winding(commands, x, y) {
  let turns = 0;
  let start, from;
  const lineTo = (to) => {
    if (from && from.x > x && from.y < y !== to.y < y) turns += Math.sign(to.y - from.y);
    from = to;
  };
  for (const command of commands) {
    if (command.type !== 'L' && start) lineTo(start);
    if (command.type === 'L') lineTo(command);
    if (command.type === 'M') start = from = command;
  }
  lineTo(start);
  return turns;
}
