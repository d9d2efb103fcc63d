export const isRelative = (specifier: string): boolean => /^\.\.?(\/|$)/.test(specifier);

/** The files that an import may mean, best first. Nothing, if it does not point into the project. */
export function importCandidates(specifier: string, from: string): string[] | undefined {
  if (!isRelative(specifier)) return undefined;
  const parts = from.split('/').slice(0, -1);
  for (const part of specifier.normalize().split('/')) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (part !== '..' && part !== '.' && part !== '') parts.push(part);
  }
  const path = parts.join('/');
  const index = [...parts, 'index'].join('/');
  return [
    path,
    path.replace(/\.js$/, '.ts'),
    `${path}.ts`,
    `${path}.js`,
    `${index}.ts`,
    `${index}.js`,
  ].filter((file) => /\.(ts|js|json)$/.test(file));
}
