import { kindOf, type FileKind } from './names';

const CALLS: Partial<Record<FileKind, string>> = {
  image: 'an.image',
  sound: 'an.audio.sound',
  font: 'an.font',
  shader: 'an.shader',
};

const LUA_CALLS: Partial<Record<FileKind, (name: string, path: string) => string>> = {
  image: (name, path) => `image_load(${name}, ${path})`,
  sound: (_, path) => `sound_load(${path})`,
  font: (name, path) => `font_register(${name}, ${path}, 16)`,
  shader: (_, path) => `shader_load_file(${path})`,
};

const quoted = (text: string): string => `'${text.replaceAll("'", "\\'")}'`;

/** The code that loads a file, if the engine has a use for its kind. */
export function usageOf(name: string, inLua = false): string | undefined {
  const kind = kindOf(name);
  const path = quoted(name);
  if (inLua) return LUA_CALLS[kind]?.(quoted(name.replace(/^.*\/|\.\w+$/g, '')), path);
  return CALLS[kind] && `${CALLS[kind]}(${path}${kind === 'font' ? ', 16' : ''})`;
}

export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} ${bytes === 1 ? 'byte' : 'bytes'}`;
  if (bytes < 1024 * 1024) return `${Math.round(bytes / 1024)} kB`;
  return `${(bytes / 1024 / 1024).toFixed(1)} MB`;
}
