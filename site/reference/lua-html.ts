import markdownIt from 'markdown-it';
import { linkCodeSpans } from '../markdown/code-links';
import { escapeHtml } from '../markdown/escape';
import { resolveLua } from './lua-names';
import { parametersOf, type LuaReference, type PlacedLuaEntry } from './lua-reference';

const markdown = markdownIt({ html: false });

const ARROW = '<span role="img" aria-label="returns">→</span>';

/** An entry's name as a heading, which runs on into its arguments and what it returns. */
export function headingHtml({ anchor, name, shortName, usage, returns }: PlacedLuaEntry): string {
  const lead = name.slice(0, -shortName.length);
  // A long call breaks between its parameters.
  const pieces = escapeHtml(usage.slice(name.length))
    .split(/(?<=,) /)
    .map((piece) => `<span>${piece.replace(/=[^,)]+/, '<i>$&</i>')}</span>`);
  if (returns) pieces.push(`<span><i>${ARROW} ${escapeHtml(returns)}</i></span>`);
  return (
    `<h2 id="${anchor}"><a href="#${anchor}"><span>${lead}</span>${shortName}</a></h2>` +
    `<span class="lua-arguments" data-pagefind-ignore>${pieces.join(' ')}</span>`
  );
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
