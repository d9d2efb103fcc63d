import markdownIt from 'markdown-it';
import { linkCodeSpans } from '../markdown/code-links';
import { escapeHtml } from '../markdown/escape';
import { resolveLua } from './lua-names';
import { parametersOf, type LuaReference, type PlacedLuaEntry } from './lua-reference';

const markdown = markdownIt({ html: false });

/** The brackets after an entry's name, in pieces that a long line can break between. */
export function argumentsHtml({ usage, name }: PlacedLuaEntry): string {
  return escapeHtml(usage.slice(name.length))
    .split(/(?<=,) /)
    .map((piece) => `<span>${piece.replace(/=[^,)]+/, '<i>$&</i>')}</span>`)
    .join(' ');
}

/** An entry's sentences, with the names of other entries linked. */
export function docHtml(entry: PlacedLuaEntry, lua: LuaReference): string {
  const taken = [entry.name, ...parametersOf(entry)];
  const context = { isLua: true, subject: entry.subject };
  const tokens = markdown.parseInline(entry.doc, {});
  linkCodeSpans(tokens[0], (code) =>
    taken.includes(code) ? undefined : resolveLua(lua, code, context)?.url,
  );
  return markdown.renderer.render(tokens, markdown.options, {});
}

/** The first of an entry's sentences, as plain text. */
export function luaSummaryOf({ doc }: PlacedLuaEntry): string {
  return doc.split(/(?<=\.) (?=[A-Z`])/)[0].replaceAll('`', '');
}
