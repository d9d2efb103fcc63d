import type { MarkdownHeading } from 'astro';
import type { ContentsItem } from '../markdown/contents';
import { LogMarkdown, type LogSettings } from '../markdown/log-markdown';
import { countLineBreaks, type Log, type Passage } from './log';
import { renderText } from './render-text';
import { promptsOf, renderTurns } from './render-turns';
import { splitAtRunFences } from './run-fences';
import { explainOverflow } from './too-large';
import { splitTurns } from './turns';

export interface LogHtml {
  summary: string | undefined;
  body: string;
  /** An article's. Those in a transcript belong to its turns. */
  headings: MarkdownHeading[];
  /** The files that its pictures need, by their names below `/logs/images/`. */
  images: Map<string, string>;
  /** A transcript's, unless it is only the assistant's prose. */
  outline?: { prompts: ContentsItem[]; hasSteps: boolean };
}

/** From this many characters on, a browser is told to lay out only what is near the window. */
const LONG_TRANSCRIPT = 100_000;

export function renderLog(log: Log, path: string, settings: LogSettings): Promise<LogHtml> {
  return htmlOf(log, path, settings).catch((error) => Promise.reject(explainOverflow(path, error)));
}

async function htmlOf(log: Log, path: string, settings: LogSettings): Promise<LogHtml> {
  const markdown = new LogMarkdown(path, settings, log.kind === 'article');
  const render = (passage: Passage): Promise<string> =>
    log.kind === 'text' ? textWithEmbeds(passage, markdown, settings) : markdown.render(passage);
  const images = markdown.images.files;
  const summary = log.summary && (await render(log.summary));
  if (log.kind !== 'transcript')
    return { summary, body: await render(log.body), headings: markdown.headings, images };

  const turns = splitTurns(log.body);
  const prompts = promptsOf(turns);
  const hasSteps = turns.some(({ role }) => role === 'tool' || role === 'note');
  const classes = log.body.text.length < LONG_TRANSCRIPT ? 'transcript' : 'transcript long';
  return {
    summary,
    body: `<div class="${classes}">${await renderTurns(turns, markdown)}</div>`,
    headings: [],
    images,
    outline: prompts.length > 1 || hasSteps ? { prompts, hasSteps } : undefined,
  };
}

async function textWithEmbeds(
  passage: Passage,
  markdown: LogMarkdown,
  { linkCode }: LogSettings,
): Promise<string> {
  let html = '';
  let { line } = passage;
  for (const { text, runs } of splitAtRunFences(passage.text)) {
    html += runs ? await markdown.render({ text, line }) : renderText(text, linkCode);
    line += countLineBreaks(text);
  }
  return html;
}
