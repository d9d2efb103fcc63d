// The names that a script has without defining them, keyed as the project's own are.
import { luaSubjects } from '../../../engine/lua/catalogue';
import { nameOf, type LuaEntry } from '../../../engine/lua/catalogue/entry';
import { GLOBALS, memberKey } from './definitions';
import { FIELDS } from './fields';
import { standardLibrary } from './standard-library';

export interface GivenDefinition {
  key: string;
  owner: string;
  name: string;
  entry: LuaEntry;
}

/** The key that stands for every collider, or every font. */
export const kindKey = (kind: string): string => `<${kind}>`;
export const STRINGS = memberKey(GLOBALS, 'string');

/** What a game defines for the engine to call. */
export const CALLBACKS = ['update', 'draw'];

function define(entry: LuaEntry): GivenDefinition {
  const [, holder, mark, name] = /^(?:(.*)([.:]))?(.*)$/.exec(nameOf(entry))!;
  const owner = !mark ? GLOBALS : mark === ':' ? kindKey(holder) : memberKey(GLOBALS, holder);
  return { key: memberKey(owner, name), owner, name, entry };
}

const entries = [...standardLibrary, ...luaSubjects.flatMap((subject) => subject.entries)];
const libraries = entries
  .flatMap((entry) => /^(\w+)\./.exec(entry.usage)?.[1] ?? [])
  .map((usage) => ({ usage, doc: `A library. Type \`${usage}.\` to see what it has.` }));

const fields = Object.entries(FIELDS).flatMap(([kind, docs]) =>
  Object.entries(docs).flatMap(([names, doc]) =>
    names.split(' ').map((name): GivenDefinition => {
      const owner = kindKey(kind);
      return { key: memberKey(owner, name), owner, name, entry: { usage: `${kind}.${name}`, doc } };
    }),
  ),
);

/** Where Lua and the engine have one name, the engine's counts. */
export const given: readonly GivenDefinition[] = [
  ...new Map([...libraries, ...entries].map(define).map((it) => [it.key, it])).values(),
  ...fields,
];
