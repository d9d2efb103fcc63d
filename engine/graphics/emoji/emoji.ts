import { running } from '../../core/current';
import type { Image } from '../image';

/** The names of the built-in emoji. */
export const emojiNames = Object.freeze([
  'smile',
  'grin',
  'cool',
  'angry',
  'surprised',
  'crying',
  'dizzy',
  'devil',
  'skull',
  'ghost',
  'invader',
  'alien',
  'robot',
  'cat',
  'frog',
  'snake',
  'bat',
  'spider',
  'bee',
  'fish',
  'penguin',
  'heart',
  'star',
  'sparkles',
  'fire',
  'lightning',
  'droplet',
  'snowflake',
  'explosion',
  'bomb',
  'shield',
  'dagger',
  'bow',
  'wand',
  'orb',
  'gem',
  'coin',
  'crown',
  'key',
  'door',
  'trophy',
  'flag',
  'rocket',
  'ufo',
  'planet',
  'sun',
  'moon',
  'cloud',
  'tree',
  'pine',
  'mushroom',
  'rock',
  'apple',
  'cherries',
  'basketball',
  'die',
  'box',
  'brick',
  'target',
  'note',
] as const);

/** The name of a built-in emoji. */
export type EmojiName = (typeof emojiNames)[number];

/**
 * A built-in sprite, `size` whole pixels square, up to 512. Each is drawn afresh for its size, so
 * ask for the size that you will show. They are Microsoft's Fluent Emoji, under the MIT licence.
 */
export function emoji(name: EmojiName, size = 32): Image {
  return running('emoji').library.emoji(name, size);
}
