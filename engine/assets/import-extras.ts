import type { ExtraLoaders } from './extras';

/** For a host that can import modules, which the sandbox cannot. */
export const importExtras: ExtraLoaders = {
  images: () => import('../graphics/measure-image'),
  fonts: () => import('../graphics/font/outlines'),
  emoji: () => import('../graphics/emoji/drawings'),
  sounds: () => import('../audio/measure'),
};
