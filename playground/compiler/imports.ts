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
  ].filter(isImportable);
}

export const isScript = (file: string): boolean => /\.(ts|js)$/.test(file);

export const isImportable = (file: string): boolean => isScript(file) || file.endsWith('.json');

/** Which of a project's files an import means. */
export function importedFile(specifier: string, from: string, names: string[]): string | undefined {
  return importCandidates(specifier, from)?.find((file) => names.includes(file));
}

/** How one file spells the whole name of another in an import. */
export function relativePath(from: string, to: string): string {
  const folders = from.split('/').slice(0, -1);
  const parts = to.split('/');
  while (parts.length > 1 && folders[0] === parts[0]) {
    folders.shift();
    parts.shift();
  }
  return ('../'.repeat(folders.length) || './') + parts.join('/');
}
