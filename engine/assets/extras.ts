/** The parts of the engine that are large and that few games use. A host loads them on demand. */
export interface Extras {
  images: typeof import('../graphics/measure-image');
  fonts: typeof import('../graphics/font/outlines');
  emoji: typeof import('../graphics/emoji/drawings');
  sounds: typeof import('../audio/measure');
}

export type ExtraName = keyof Extras;
export type ExtraLoaders = { [Name in ExtraName]: () => Promise<Extras[Name]> };

export const SOUND_FILE = /\.(wav|ogg|oga|opus|mp3)$/i;
export const IMAGE_FILE = /\.(png|jpe?g|jfif|gif|webp|bmp)$/i;
export const FONT_FILE = /\.(ttf|otf|woff)$/i;

export function isMediaFile(name: string): boolean {
  return [IMAGE_FILE, FONT_FILE, SOUND_FILE].some((kind) => kind.test(name));
}

/** The extras that a game needs, by its files' names and its code, if that is known. */
export function neededExtras(fileNames: readonly string[], code?: readonly string[]): ExtraName[] {
  const needs = {
    images: fileNames.some((name) => IMAGE_FILE.test(name)),
    fonts: fileNames.some((name) => FONT_FILE.test(name)),
    emoji: code?.some((text) => /\bemoji\b/.test(text)) ?? true,
    sounds: fileNames.some((name) => SOUND_FILE.test(name)),
  };
  return (Object.keys(needs) as ExtraName[]).filter((name) => needs[name]);
}
