/** An entry of the reference, as `symbols.json` holds it. */
export interface IndexedSymbol {
  name: string;
  label: string;
  /** The names that can stand before its dot: its class, that class's heirs, and fields of those types. */
  receivers: string[];
  kind: string;
  url: string;
  summary: string;
  isLua?: true;
}

/** A shorter query is found inside too many names. */
const MIN_INFIX = 3;

/** Without case or punctuation, `drawFrom`, `draw_from` and `draw from` are one. */
const folded = (text: string): string => text.toLowerCase().replace(/[\s_.:-]/g, '');

/** The symbols that a query may mean, best first. */
export function findSymbols(symbols: IndexedSymbol[], query: string): IndexedSymbol[] {
  const path = query
    .replace(/\([^()]*\)(?=[.:])/g, '')
    .replace(/\(.*/, '')
    .trim();
  if (folded(path) === '') return [];
  const parts = path.split(/[.:]/);
  const name = parts.at(-1)!;
  const [whole, last] = [folded(path), folded(name)];
  const tail = folded(parts.slice(-2).join(''));
  const dotted = parts.length > 1;

  /** The first test that a symbol passes is its rank. */
  const rankOf = (symbol: IndexedSymbol): number => {
    const own = folded(symbol.name);
    const label = folded(symbol.label);
    const receivers = symbol.receivers.map(folded);
    const paths = receivers.map((receiver) => receiver + own);
    const isTheirs = dotted && receivers.includes(folded(parts.at(-2)!));
    const isExact = symbol.label === path || (symbol.name === path && symbol.kind !== 'property');
    return [
      // A plain word such as `collider` is as likely to mean TypeScript's `Collider`.
      isExact && (!symbol.isLua || /[_.:]/.test(path)),
      !dotted && own === whole,
      dotted ? isTheirs && own === last : label === whole || paths.includes(whole),
      dotted && isTheirs && label.includes(tail),
      dotted ? isTheirs && own.startsWith(last) : own.startsWith(whole),
      // A script's own variable, as in `shadow.drawFrom`.
      dotted && symbol.name === name && symbol.kind === 'method',
      dotted && own === last,
      receivers.some((each) => tail.length > each.length && (each + own).startsWith(tail)),
      symbol.kind !== 'property' && label.startsWith(whole),
      dotted && last.length >= MIN_INFIX && own.startsWith(last),
      whole.length >= MIN_INFIX && own.includes(whole),
    ].indexOf(true);
  };
  return symbols
    .map((symbol) => ({ symbol, rank: rankOf(symbol) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank || a.symbol.name.length - b.symbol.name.length)
    .map(({ symbol }) => symbol);
}
