export interface Row {
  /** A folder's ends in a slash. */
  path: string;
  label: string;
  depth: number;
  isFolder: boolean;
}

const { compare } = new Intl.Collator('en', { numeric: true });

/** The lines of a file list: the main file, then in each folder its files before its folders. */
export function treeRows(names: string[], main: string, closed: ReadonlySet<string>): Row[] {
  const rowsIn = (folder: string, depth: number): Row[] => {
    const inside = names.filter((name) => name.startsWith(folder));
    const children = new Set(inside.map((name) => /^[^/]*\/?/.exec(name.slice(folder.length))![0]));
    const rank = (child: string): number =>
      folder + child === main ? 0 : child.endsWith('/') ? 2 : 1;
    return [...children]
      .sort((a, b) => rank(a) - rank(b) || compare(a, b))
      .flatMap((child) => {
        const [path, isFolder] = [folder + child, child.endsWith('/')];
        const row = { path, label: child.replace(/\/$/, ''), depth, isFolder };
        return isFolder && !closed.has(path) ? [row, ...rowsIn(path, depth + 1)] : [row];
      });
  };
  return rowsIn('', 0);
}
