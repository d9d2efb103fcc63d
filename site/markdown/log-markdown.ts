import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { MarkdownHeading } from 'astro';
import GithubSlugger, { slug as githubSlug } from 'github-slugger';
import markdownIt, { type Token } from 'markdown-it';
import { isInside } from '../build/files';
import { imageType } from '../build/pictures';
import type { SiteSettings } from '../build/settings';
import { LOG_FILE, logSlug, type Passage } from '../logs/log';
import type { CodeLinker } from '../reference/names';
import { linkCodeSpans } from './code-links';
import { escapeHtml } from './escape';
import { embedAnchor, fenceHtml, isRunFence, type FenceSettings } from './fence';
import { underBase } from './links';

export type LogSettings = FenceSettings & Pick<SiteSettings, 'logs'> & { linkCode?: CodeLinker };

// HTML stays text, and markdown-it refuses `javascript:` links.
const prose = markdownIt({ html: false });
/** People who type to an assistant mean their line breaks. */
const chat = markdownIt({ html: false, breaks: true });

/** Renders the Markdown of one log, which is text from elsewhere: nothing in it runs in the page. */
export class LogMarkdown {
  /** Those rendered so far. */
  readonly headings: MarkdownHeading[] = [];
  readonly #slugger = new GithubSlugger();
  #embeds = 0;

  constructor(
    private readonly path: string,
    private readonly settings: LogSettings,
  ) {
    // The page has this anchor already.
    this.#slugger.slug('main');
  }

  async render({ text, line }: Passage, style: 'prose' | 'chat' = 'prose'): Promise<string> {
    const markdown = style === 'chat' ? chat : prose;
    const tokens = markdown.parse(text, {});
    for (const [index, token] of tokens.entries()) {
      // The page's title is its only h1.
      if (token.tag === 'h1') token.tag = 'h2';
      if (token.type === 'heading_open') this.#anchor(token, tokens[index + 1]);
      for (const child of token.children ?? []) this.#localise(child);
      const { linkCode } = this.settings;
      if (linkCode && tokens[index - 1]?.type !== 'heading_open') linkCodeSpans(token, linkCode);
      if (token.type !== 'fence') continue;
      const code = token.content.replace(/\n$/, '');
      const { info, map } = token;
      const id = isRunFence(info) ? this.#slugger.slug(embedAnchor(++this.#embeds)) : undefined;
      const fence = { info, code, path: this.path, line: line + map![0], id };
      setHtml(token, await fenceHtml(fence, this.settings));
    }
    return markdown.renderer.render(tokens, markdown.options, {});
  }

  /** Makes a heading a link to itself, unless it holds one. */
  #anchor(heading: Token, inline: Token): void {
    const slug = this.#slugger.slug(githubSlug(inline.content) ? inline.content : 'section');
    heading.attrSet('id', slug);
    this.headings.push({ depth: Number(heading.tag[1]), slug, text: plainText(inline) });
    if (inline.children!.some(({ type }) => type === 'link_open' || type === 'image')) return;
    const [open, close] = prose.parseInline('[](#)', {})[0].children!;
    open.attrSet('class', 'anchor');
    open.attrSet('href', `#${slug}`);
    inline.children = [open, ...inline.children!, close];
  }

  #localise(token: Token): void {
    if (token.type === 'link_open') {
      token.attrSet('href', this.#address(String(token.attrGet('href'))));
    }
    if (token.type !== 'image') return;
    const source = String(token.attrGet('src'));
    const inline = source.startsWith('data:') ? source : this.#readImage(source);
    // A picture on another host becomes a link, so that reading a log tells no one else of it.
    if (inline) token.attrSet('src', inline);
    else
      setHtml(token, `<a href="${escapeHtml(source)}">${escapeHtml(token.content || source)}</a>`);
  }

  /** A link to another log's file leads to that log's page. */
  #address(href: string): string {
    const { base, logs } = this.settings;
    const [path] = href.split('#');
    const file = linkedFile(this.path, path);
    if (!LOG_FILE.test(file) || !isInside(logs, file)) return underBase(href, base);
    return `${base}logs/${logSlug(file)}/${href.slice(path.length)}`;
  }

  #readImage(source: string): string | undefined {
    const file = linkedFile(this.path, source);
    const type = imageType(file);
    if (!type || !isInside(this.settings.logs, file)) return undefined;
    return `data:${type};base64,${readFileSync(file, 'base64')}`;
  }
}

/** The file that a log means by a relative address. */
export function linkedFile(log: string, url: string): string {
  return resolve(dirname(log), prose.normalizeLinkText(url));
}

/** The first paragraph of some Markdown, as plain text. */
export function firstParagraph(text: string): string {
  const tokens = prose.parse(text.slice(0, 4000), {});
  const inline = tokens.find((_, index) => tokens[index - 1]?.type === 'paragraph_open');
  return inline ? plainText(inline) : '';
}

function plainText({ children }: Token): string {
  return children!.map(({ type, content }) => (type.endsWith('break') ? ' ' : content)).join('');
}

function setHtml(token: Token, html: string): void {
  token.type = 'html_inline';
  token.content = html;
}
