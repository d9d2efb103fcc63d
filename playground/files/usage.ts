import { kindOf, type FileKind } from './names';

const CALLS: Partial<Record<FileKind, string>> = {
  image: 'an.image',
  sound: 'an.audio.sound',
  font: 'an.font',
  shader: 'an.shader',
};

/** The code that loads a file, if the engine has a use for its kind. */
export function usageOf(name: string): string | undefined {
  const kind = kindOf(name);
  const path = `'${name.replaceAll("'", "\\'")}'`;
  return CALLS[kind] && `${CALLS[kind]}(${path}${kind === 'font' ? ', 16' : ''})`;
}

export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} ${bytes === 1 ? 'byte' : 'bytes'}`;
  if (bytes < 1024 * 1024) return `${Math.round(bytes / 1024)} kB`;
  return `${(bytes / 1024 / 1024).toFixed(1)} MB`;
}
