// Bakes some of Fluent Emoji into drawings.json: node engine/graphics/emoji/bake.mjs
import { writeFileSync } from 'node:fs';
import set from '@iconify-json/fluent-emoji-flat/icons.json' with { type: 'json' };

const SOURCES = {
  smile: 'slightly-smiling-face',
  grin: 'grinning-face',
  cool: 'smiling-face-with-sunglasses',
  angry: 'angry-face',
  surprised: 'face-with-open-mouth',
  crying: 'crying-face',
  dizzy: 'knocked-out-face',
  devil: 'smiling-face-with-horns',
  skull: 'skull',
  ghost: 'ghost',
  invader: 'alien-monster',
  alien: 'alien',
  robot: 'robot',
  cat: 'cat-face',
  frog: 'frog',
  snake: 'snake',
  bat: 'bat',
  spider: 'spider',
  bee: 'honeybee',
  fish: 'fish',
  penguin: 'penguin',
  heart: 'red-heart',
  star: 'star',
  sparkles: 'sparkles',
  fire: 'fire',
  lightning: 'high-voltage',
  droplet: 'droplet',
  snowflake: 'snowflake',
  explosion: 'collision',
  bomb: 'bomb',
  shield: 'shield',
  dagger: 'dagger',
  bow: 'bow-and-arrow',
  wand: 'magic-wand',
  orb: 'crystal-ball',
  gem: 'gem-stone',
  coin: 'coin',
  crown: 'crown',
  key: 'key',
  door: 'door',
  trophy: 'trophy',
  flag: 'triangular-flag',
  rocket: 'rocket',
  ufo: 'flying-saucer',
  planet: 'ringed-planet',
  sun: 'sun',
  moon: 'crescent-moon',
  cloud: 'cloud',
  tree: 'deciduous-tree',
  pine: 'evergreen-tree',
  mushroom: 'mushroom',
  rock: 'rock',
  apple: 'red-apple',
  cherries: 'cherries',
  basketball: 'basketball',
  die: 'game-die',
  box: 'package',
  brick: 'brick',
  target: 'bullseye',
  note: 'musical-note',
};

const drawings = Object.entries(SOURCES).map(([name, id]) => [name, outlines(set.icons[id].body)]);
writeFileSync(
  new URL('drawings.json', import.meta.url),
  `${JSON.stringify(Object.fromEntries(drawings))}\n`,
);

/** These drawings use only groups, paths and turned ellipses. */
function outlines(svg) {
  const groups = [{}];
  return [...svg.matchAll(/<(\/?\w+)([^>]*)>/g)].flatMap(([, tag, text]) => {
    const own = [...text.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, key, value]) => [key, value]);
    const all = { ...groups.at(-1), ...Object.fromEntries(own) };
    if (tag === 'g') groups.push(all);
    if (tag === '/g') groups.pop();
    if (tag === 'g' || tag === '/g') return [];
    return {
      path: tag === 'ellipse' ? ellipsePath(all) : all.d,
      fill: all.fill,
      opacity: all.opacity && Number(all.opacity),
      evenOdd: all['fill-rule'] === 'evenodd' || undefined,
    };
  });
}

function ellipsePath({ cx, cy, rx, ry, transform }) {
  const degrees = Number(/rotate\((\S+)/.exec(transform)[1]);
  const [dx, dy] = [Math.cos, Math.sin].map((part) => rx * part((degrees * Math.PI) / 180));
  const end = (side) =>
    `${(Number(cx) + side * dx).toFixed(2)} ${(Number(cy) + side * dy).toFixed(2)}`;
  const half = (side) => `A${rx} ${ry} ${degrees} 0 1 ${end(side)}`;
  return `M${end(1)}${half(-1)}${half(1)}`;
}
