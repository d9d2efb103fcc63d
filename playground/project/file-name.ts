/** A name in lower case with hyphens. Accents and other scripts are kept. */
export function slugOf(name: string): string {
  const words = name
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join('-') ?? '';
}

/** A name for a project's download, from its title, that any system accepts. */
export function fileNameFor(title: string, extension: string): string {
  const name = [...slugOf(title)].slice(0, 60).join('').replace(/-$/, '') || 'game';
  // Windows keeps these for devices.
  return `${name}${/^(con|prn|aux|nul|com\d|lpt\d)$/.test(name) ? '-game' : ''}.${extension}`;
}
