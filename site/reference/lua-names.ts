// Decides which Lua entry, if any, some inline code means. A wrong link is worse than none.
import { parametersOf, type LuaReference, type PlacedLuaEntry } from './lua-reference';

/** Where the code stands. */
export interface LuaContext {
  /** The text is about Lua, so even a plain word may be one of its names. */
  isLua: boolean;
  /** The subject whose page it is on. */
  subject?: string;
}

const NAME = /^([A-Za-z_][\w.:]*)(\(.*\))?$/;

export function resolveLua(
  lua: LuaReference,
  code: string,
  { isLua, subject }: LuaContext,
): PlacedLuaEntry | undefined {
  const [, path, call] = NAME.exec(code) ?? [];
  if (!path) return undefined;
  const entry = lua.get(path);
  if (entry && /[_.:]/.test(path)) return entry;
  if (!isLua) return undefined;
  if (!entry) return methodFor(lua, path);
  // `height` is as likely to be a field, and `color` a parameter.
  if (entry.kind === 'value') return entry.subject === subject ? entry : undefined;
  return call || !lua.entries.some((it) => parametersOf(it).includes(path)) ? entry : undefined;
}

/** `self.collider:sync`, `enemy:kill` or `apply_force`. */
function methodFor(lua: LuaReference, path: string): PlacedLuaEntry | undefined {
  const [name, holder] = path.split(':').reverse();
  const isCompound = name.includes('_');
  if (!holder && !isCompound) return undefined;
  // A script's own objects have `destroy` too, but every entity has `kill`.
  const fits = ({ receiver }: PlacedLuaEntry): boolean =>
    isCompound || receiver === 'entity' || holder.endsWith(receiver!);
  return lua.entries.find((it) => it.kind === 'method' && it.shortName === name && fits(it));
}

/** Whether a page's code is mostly Lua. */
export function isMostlyLua(markdown: string): boolean {
  const count = (fence: RegExp): number => markdown.match(fence)?.length ?? 0;
  return count(/^ *```lua\b/gm) > count(/^ *```(ts|js|typescript|javascript)\b/gm);
}
