import { dirname, resolve } from 'node:path';
import type { MarkdownHeading } from 'astro';
import GithubSlugger, { slug as githubSlug } from 'github-slugger';
import markdownIt, { type Token } from 'markdown-it';
import { isInside } from '../build/files';
import type { SiteSettings } from '../build/settings';
import { LOG_FILE, logSlug, type Passage } from '../logs/log';
import type { CodeLinker } from '../reference/names';
import { hasGrammar } from '../syntax/languages';
import { reportIfBroken } from './broken-fences';
import { codeBlock, colouredBlock, diffBlock } from './code-block';
import { linkCodeSpans } from './code-links';
import { deepNesting } from './deep-nesting';
import { escapeHtml } from './escape';
import { embedAnchor, fenceHtml, isRunFence, type FenceSettings } from './fence';
import { wordsOf } from './fence-options';
import { harmlessTags } from './harmless-tags';
import { underBase } from './links';
import { LogImages } from './log-images';
import { printable } from './terminal';

export type LogSettings = FenceSettings & Pick<SiteSettings, 'logs'> & { linkCode?: CodeLinker };

/** A paragraph, list, fence or the like, with the Markdown that it was made from. */
export interface Block {
  html: string;
  source: string;
}

// HTML stays text, and markdown-it refuses `javascript:`, `vbscript:` and `file:` links.
const prose = markdownIt({ html: false }).use(harmlessTags).use(deepNesting);
/** People who type to an assistant mean their line breaks. */
const chat = markdownIt({ html: false, breaks: true }).use(harmlessTags).use(deepNesting);

/** The ids that a log's page has of its own. Svelte makes those of the last kind. */
const PAGE_ID = /^(?:main|outline|(?:search|theme)-button|turn(?:-\d+)+|c\d+-.*)$/;
/** What a link cannot lead to: data, or a file on the machine where the log was written. */
const NOWHERE = /^(?:data:|blob:|filesystem:|view-source:|~\/|[a-z]:(?:\/|%5c))/i;

/** How much of a transcript's code a build colours, in characters. The page colours the rest. */
const COLOURED_AHEAD = 16_000;
/** Shiki knows more languages, and is about this many times slower. */
const SHIKI_COST = 5;

/** Renders the Markdown of one log, which is text from elsewhere: nothing in it runs in the page. */
export class LogMarkdown {
  /** Those rendered so far. */
  readonly headings: MarkdownHeading[] = [];
  readonly images: LogImages;
  readonly #slugger = new GithubSlugger();
  #embeds = 0;
  #coloured = 0;

  constructor(
    private readonly path: string,
    private readonly settings: LogSettings,
    private readonly isArticle: boolean,
  ) {
    this.images = new LogImages(settings);
  }

  async render(passage: Passage): Promise<string> {
    return (await this.blocks(passage)).map(({ html }) => html).join('');
  }

  async blocks({ text, line }: Passage, style: 'prose' | 'chat' = 'prose'): Promise<Block[]> {
    const markdown = style === 'chat' ? chat : prose;
    const source = printable(text);
    const [tokens, lines] = [markdown.parse(source, budgetFor(source)), source.split('\n')];
    const { linkCode } = this.settings;
    const blocks: Block[] = [];
    let first = 0;
    for (const [index, token] of tokens.entries()) {
      // The page's title is its only h1.
      if (token.tag === 'h1') token.tag = 'h2';
      if (token.type === 'heading_open') this.#anchor(token, tokens[index + 1]);
      if (token.children) this.#localise(token.children);
      if (linkCode && tokens[index - 1]?.type !== 'heading_open') linkCodeSpans(token, linkCode);
      if (token.type === 'fence') setHtml(token, await this.#fence(token, line + token.map![0]));
      if (token.level > 0 || token.nesting === 1) continue;
      const html = markdown.renderer.render(tokens.slice(first, index + 1), markdown.options, {});
      blocks.push({ html, source: lines.slice(...tokens[first].map!).join('\n') });
      first = index + 1;
    }
    return blocks;
  }

  /** A picture that came with a turn. */
  attachment(source: string): string {
    return this.#image(source, 'An attached picture') ?? '<p>A picture is missing here.</p>';
  }

  async #fence({ info, content }: Token, line: number): Promise<string> {
    const code = content.replace(/\n$/, '');
    const id = isRunFence(info) ? this.#slugger.slug(embedAnchor(++this.#embeds)) : undefined;
    const fence = { info, code, path: this.path, line, id };
    reportIfBroken(fence, this.settings.content);
    if (id || this.isArticle) return fenceHtml(fence, this.settings);
    const language = wordsOf(info.toLowerCase())[0];
    if (language === 'diff' || language === 'patch') return diffBlock(code).html;
    const quick = hasGrammar(language);
    const cost = code.length * (quick ? 1 : SHIKI_COST);
    if (!language || this.#coloured + cost > COLOURED_AHEAD) return codeBlock(code, language);
    this.#coloured += cost;
    return quick ? colouredBlock(code, language) : fenceHtml(fence, this.settings);
  }

  /** Makes a heading a link to itself, unless it holds one. */
  #anchor(heading: Token, inline: Token): void {
    const name = githubSlug(inline.content) || 'section';
    let slug = this.#slugger.slug(name);
    // Numbering gets `main` clear of the page's own, and would never do so for `turn-1`.
    if (PAGE_ID.test(slug)) slug = this.#slugger.slug(name);
    if (PAGE_ID.test(slug)) slug = this.#slugger.slug(`section-${name}`);
    heading.attrSet('id', slug);
    this.headings.push({ depth: Number(heading.tag[1]), slug, text: plainText(inline) });
    if (inline.children!.some(({ type }) => type === 'link_open' || type === 'image')) return;
    const [open, close] = prose.parseInline('[](#)', {})[0].children!;
    open.attrSet('class', 'anchor');
    open.attrSet('href', `#${slug}`);
    inline.children = [open, ...inline.children!, close];
  }

  #localise(tokens: Token[]): void {
    let inLink = false;
    for (const token of tokens) {
      if (token.tag === 'a') inLink = token.nesting === 1;
      if (token.type === 'image') setHtml(token, this.#picture(token, inLink));
      if (token.type !== 'link_open') continue;
      const href = String(token.attrGet('href'));
      if (NOWHERE.test(href)) token.attrs = null;
      else token.attrSet('href', this.#address(href));
    }
  }

  #picture(token: Token, inLink: boolean): string {
    const source = String(token.attrGet('src'));
    const image = this.#image(source, plainText(token), token.attrGet('title')?.toString());
    if (image) return image;
    // A picture on another host becomes a link, so that reading a log tells no one else of it.
    const text = escapeHtml(token.content || source);
    return inLink || NOWHERE.test(source) ? text : `<a href="${escapeHtml(source)}">${text}</a>`;
  }

  #image(source: string, alt: string, title?: string): string | undefined {
    return this.images.html(source, linkedFile(this.path, source), alt, title);
  }

  /** A link to another log's file leads to that log's page. */
  #address(href: string): string {
    const { base, logs } = this.settings;
    const [path] = href.split('#');
    const file = linkedFile(this.path, path);
    if (!LOG_FILE.test(file) || !isInside(logs, file)) return underBase(href, base);
    return `${base}logs/${logSlug(file)}/${href.slice(path.length)}`;
  }
}

/** The file that a log means by a relative address. */
export function linkedFile(log: string, url: string): string {
  return resolve(dirname(log), prose.normalizeLinkText(url));
}

/** The first paragraph of some Markdown, as plain text. */
export function firstParagraph(text: string): string {
  const source = printable(text.slice(0, 4000));
  const tokens = prose.parse(source, budgetFor(source));
  const inline = tokens.find((_, index) => tokens[index - 1]?.type === 'paragraph_open');
  return inline ? plainText(inline) : '';
}

/** markdown-it fills short rows of tables with up to 100,000 cells, which a log could ask for in every turn. */
function budgetFor(source: string): { tableCellBudget: number } {
  return { tableCellBudget: Math.min(source.length, 100_000) };
}

function plainText({ children }: Token): string {
  return (children ?? [])
    .filter(({ type }) => type !== 'html_inline')
    .map(({ type, content }) => (type.endsWith('break') ? ' ' : content))
    .join('');
}

function setHtml(token: Token, html: string): void {
  token.type = 'html_inline';
  token.content = html;
}
