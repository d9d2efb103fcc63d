/** Finds what a file is really called. A game made on Windows may spell it in another case. */
export function nameFinder(names: readonly string[]): (name: string) => string | undefined {
  const known = new Map([
    ...names.map((name) => [name.toLowerCase(), name] as const),
    ...names.map((name) => [name, name] as const),
  ]);
  return (name) => known.get(name) ?? known.get(name.toLowerCase());
}

/** A path as a project would spell it. A game made on Windows may use backslashes. */
export function tidyPath(path: string): string {
  return path
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '');
}
