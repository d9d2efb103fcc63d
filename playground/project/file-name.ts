/** A name for a project's download, from its title, that any system accepts. */
export function fileNameFor(title: string, extension: string): string {
  const words =
    title
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = [...words.join('-')].slice(0, 60).join('').replace(/-$/, '') || 'game';
  // Windows keeps these for devices.
  return `${name}${/^(con|prn|aux|nul|com\d|lpt\d)$/.test(name) ? '-game' : ''}.${extension}`;
}
