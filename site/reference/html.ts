import markdownIt from 'markdown-it';
import { CODE_LINK_CLASS, linkCodeSpans } from '../markdown/code-links';
import { escapeHtml } from '../markdown/escape';
import { highlight } from '../markdown/highlight';
import { underBase } from '../markdown/links';
import { isCallable, LINK_SCHEME, type Entry } from './model';
import { Names } from './names';
import type { Reference } from './reference';

const markdown = markdownIt({ html: false });

const TOKEN = /(\/\*[^]*?\*\/|\/\/.*)|('[^'\n]*'|"[^"\n]*")|\b(\d[\d.]*|[A-Za-z_]\w*)/;
const KEYWORD =
  /^(abstract|class|const|extends|in|infer|interface|is|keyof|new|readonly|type|typeof)$/;
const BUILT_IN =
  /^(\d.*|boolean|false|never|null|number|object|string|this|true|undefined|unknown|void)$/;

/** A declaration with the API's types linked. It is not quite TypeScript, so Shiki cannot colour it. */
export function declarationHtml(code: string, entry: Entry, reference: Reference): string {
  const coloured = (colour: string, text: string): string =>
    `<span style="color:var(--code-token-${colour})">${escapeHtml(text)}</span>`;
  let named = false;
  const word = (text: string, after: string): string => {
    const isOwn = text === (entry.kind === 'constructor' ? entry.owner : entry.name);
    if (isOwn && !named && !after.startsWith('.')) {
      named = true;
      return `<b>${text}</b>`;
    }
    if (/^\??:/.test(after)) return text;
    if (KEYWORD.test(text)) return coloured('keyword', text);
    if (BUILT_IN.test(text)) return coloured('constant', text);
    const url = named && /^[A-Z]/.test(text) && reference.urlOf(reference.get(text));
    return url ? `<a href="${escapeHtml(url)}">${text}</a>` : text;
  };
  // Splitting gives the text between tokens, then the token in one of three places.
  const part = (text: string | undefined, index: number, all: (string | undefined)[]): string => {
    if (!text) return '';
    if (index % 4 === 3) return word(text, all[index + 1] ?? '');
    if (index % 4 === 0) return escapeHtml(text);
    return coloured(index % 4 === 1 ? 'comment' : 'string', text);
  };
  const html = (text: string): string => text.split(TOKEN).map(part).join('');
  if (!isCallable(entry)) return html(code);
  // A long call breaks between its parameters.
  return code
    .split(/(?<=,) (?=[\w.]+(?:\??:| =))(?![^(]*\) =>)/)
    .map((parameter) => `<span class="api-piece">${html(parameter)}</span>`)
    .join(' ');
}

/** The entry that a `{@link}` in a comment on `entry` means. */
export function linkTarget(name: string, entry: Entry, reference: Reference): Entry | undefined {
  return reference.get(name) ?? namesAround(entry, reference).resolve(name);
}

/** Some of an entry's doc comment, with its `{@link}`s and the API's names linked. */
export async function commentHtml(
  text: string,
  entry: Entry,
  reference: Reference,
): Promise<string> {
  const names = namesAround(entry, reference);
  const parameters = entry.forms.flatMap((form) => form.parameters);
  const taken = parameters
    .flatMap((parameter) => [parameter, ...optionsOf(parameter, reference)])
    .map(({ name }) => name);
  const linkCode = (code: string): string | undefined => {
    const target = taken.includes(code) ? undefined : names.resolve(code);
    return target === entry ? undefined : reference.urlOf(target);
  };
  const tokens = markdown.parse(text, {});
  for (const token of tokens) {
    if (token.type === 'fence') {
      const content = await highlight(token.content.trimEnd(), token.info);
      Object.assign(token, { type: 'html_block', content });
    }
    linkCodeSpans(token, linkCode);
    for (const link of token.children?.filter(({ type }) => type === 'link_open') ?? []) {
      const href = markdown.normalizeLinkText(String(link.attrGet('href')));
      const name = href.slice(LINK_SCHEME.length);
      const url = href.startsWith(LINK_SCHEME)
        ? reference.urlOf(linkTarget(name, entry, reference))
        : underBase(href, reference.base);
      link.attrs = url ? [['href', url]] : [];
      if (href.startsWith(LINK_SCHEME)) link.attrSet('class', CODE_LINK_CLASS);
    }
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

/** The keys of a parameter that is an object of options. */
export function optionsOf(
  { name, type, fields }: Entry['forms'][number]['parameters'][number],
  reference: Reference,
): Entry[] {
  const named = reference.get(type);
  const members = named ? reference.membersOf(named) : fields;
  const allOptional = members.every(({ name, forms }) => forms[0].code[0].includes(`${name}?:`));
  return allOptional || /^(options|settings)$/.test(name) ? members : [];
}

/** The first sentence of an entry's comment, as plain text. */
export function summaryOf({ forms }: Entry): string {
  const [first] = markdown.parse(forms[0].comment, {}).filter(({ type }) => type === 'inline');
  const text = (first?.children ?? []).map((part) =>
    part.type === 'softbreak' ? ' ' : part.content,
  );
  return text.join('').split(/(?<=\.) (?=[A-Z])/)[0];
}

function namesAround(entry: Entry, reference: Reference): Names {
  const { symbols } = reference.pageOf(entry) ?? {};
  return new Names(reference, { in: 'manual', symbols, owner: entry.owner ?? entry.id });
}
