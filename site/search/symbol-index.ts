import { summaryOf } from '../reference/html';
import { luaSummaryOf } from '../reference/lua-html';
import type { PlacedLuaEntry } from '../reference/lua-reference';
import { isCallable, type Entry } from '../reference/model';
import type { Reference } from '../reference/reference';
import type { IndexedSymbol } from './symbols';

/** What the browser needs to find an entry by name, with the likeliest of any one name first. */
export function symbolIndex(reference: Reference): IndexedSymbol[] {
  return [...typeScriptSymbols(reference), ...reference.lua.entries.map(luaSymbol)];
}

function luaSymbol(entry: PlacedLuaEntry): IndexedSymbol {
  return {
    name: entry.shortName,
    label: entry.name,
    receivers: entry.receiver ? [entry.receiver] : [],
    kind: entry.kind,
    url: entry.url,
    summary: luaSummaryOf(entry),
    isLua: true,
  };
}

function typeScriptSymbols(reference: Reference): IndexedSymbol[] {
  const receivers = new Map<Entry, string[]>();
  for (const holder of reference.exports) {
    // `an` and `an.timer` lead to members, as `Timer` itself does.
    const ways = reference.entries.filter(
      ({ kind, yields }) => yields === holder.id && (kind === 'property' || kind === 'constant'),
    );
    const names = [holder.name, ...ways.map(({ name }) => name)];
    for (const member of reference.membersOf(holder))
      receivers.set(member, [...new Set([...(receivers.get(member) ?? []), ...names])]);
  }
  const rank = (entry: Entry): number => (!entry.owner ? 0 : isCallable(entry) ? 1 : 2);
  return reference.entries
    .filter((entry) => reference.pageOf(entry))
    .sort((a, b) => rank(a) - rank(b))
    .map((entry) => ({
      name: entry.kind === 'constructor' ? entry.label : entry.name,
      label: entry.label,
      receivers: entry.kind === 'constructor' ? [] : (receivers.get(entry) ?? []),
      kind: entry.kind,
      url: reference.urlOf(entry)!,
      summary: summaryOf(entry),
    }));
}
