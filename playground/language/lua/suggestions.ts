import type { SyntaxNode } from '@lezer/common';
import type { Suggestion } from '../answers';
import { GLOBALS, keyAt } from './definitions';
import { CALLBACKS, kindKey, STRINGS } from './given';
import { isCallable, isMethod, type Named, type Names } from './names';
import { classAround, localsAt } from './scopes';
import type { LuaFile } from './tree';

const KEYWORDS = `and break do else elseif end false for function goto if in local nil not or
  repeat return then true until while`.split(/\s+/);

/** What comes before a name that is being made up, and the keywords that could stand there. */
const NEW_NAMES: [RegExp, string[]][] = [
  [/\blocal +$/, ['function']],
  [/\blocal +(function +|(\w+ *, *)+)$/, []],
  [/\bfor +(\w+ *, *)*$/, []],
  [/\bfor +\w+( *, *\w+)* +$/, ['in']],
  [/\bfunction\b[\w .:]*\([\w\s,]*$/, []],
  [/\bfunction +[\w.]+[.:]$/, []],
  [/(\bgoto +|::)$/, []],
];

export interface Offer extends Suggestion {
  named?: Named;
}

const keyword = (label: string): Offer => ({ label, kind: 'keyword', rank: 1 });

function offer(named: Named, rank: number): Offer {
  const kind = isCallable(named) ? 'function' : named.owner ? 'property' : 'variable';
  return { label: named.name, kind, rank, named };
}

/** What could be written at an offset, where the file has a stand-in for the name being typed. */
export function offersAt(names: Names, file: LuaFile, at: number): Offer[] {
  const lead = file.text.slice(Math.max(0, at - 200), at);
  const fresh = NEW_NAMES.find(([pattern]) => pattern.test(lead.slice(lead.lastIndexOf('\n') + 1)));
  if (fresh) return fresh[1].map(keyword);
  const node = file.tree.resolveInner(at, 1);
  const offers =
    node.name === 'PropertyName'
      ? members(names, file, node.parent!)
      : /\bfunction +$/.test(lead)
        ? declarable(names, file, at)
        : inScope(names, file, node);
  const isTyped = ({ named }: Offer): boolean =>
    !!named && 'file' in named && named.file === file && named.node.from === at;
  // Of those with one name, the first hides the rest.
  const byLabel = new Map(offers.reverse().flatMap((it) => (isTyped(it) ? [] : [[it.label, it]])));
  return [...byLabel.values()];
}

function locals(names: Names, file: LuaFile, at: number): Named[] {
  const innermostFirst = localsAt(file, at).reverse();
  return innermostFirst.flatMap(({ node }) => names.withKey(keyAt(file, node)).slice(0, 1));
}

function inScope(names: Names, file: LuaFile, node: SyntaxNode): Offer[] {
  return [
    ...locals(names, file, node.from).map((it) => offer(it, 3)),
    ...(classAround(node) ? [{ ...keyword('self'), rank: 3 }] : []),
    ...names.globals.map((it) => offer(it, 'file' in it ? 2 : 0)),
    ...KEYWORDS.map(keyword),
  ];
}

/** After `function`: what the engine calls, and what could be given a method. */
function declarable(names: Names, file: LuaFile, at: number): Offer[] {
  const own = names.globals.filter((it) => 'file' in it);
  const tables = [...locals(names, file, at), ...own].filter(
    (it) => 'file' in it && /^(Table|CallExpression)$/.test(it.value?.name ?? ''),
  );
  return [
    ...tables.map((it) => offer(it, 0)),
    ...CALLBACKS.map((label) => ({ label, kind: 'function', rank: 1 })),
  ];
}

function members(names: Names, file: LuaFile, access: SyntaxNode): Offer[] {
  const holder = access.firstChild!;
  const isColon = access.name === 'MethodExpression';
  const known = names.membersOf(file, holder).filter((it) => {
    if (isColon) return 'entry' in it ? isMethod(it) : isCallable(it);
    return 'file' in it || it.owner === STRINGS || !isMethod(it);
  });
  if (known.length > 0) return known.map((it) => offer(it, isMethod(it) === isColon ? 1 : 0));

  // Nothing is known of it, so anything may fit. Its name is the only hint.
  const hint = /\w*$/.exec(file.textOf(holder))![0].toLowerCase();
  const likely = /text|name|str|line|^s$/.test(hint)
    ? STRINGS
    : kindKey(/collider|font/.exec(hint)?.[0] ?? hint);
  const guesses = names.all.filter((it) =>
    isColon ? isMethod(it) : 'file' in it && !isMethod(it) && (it.owner ?? GLOBALS) !== GLOBALS,
  );
  return guesses
    .map((it) => offer(it, it.owner === likely ? 2 : Number('file' in it)))
    .sort((a, b) => b.rank - a.rank);
}
