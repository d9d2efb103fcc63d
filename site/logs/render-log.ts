import type { MarkdownHeading } from 'astro';
import { escapeHtml } from '../markdown/escape';
import { LogMarkdown, type LogSettings } from '../markdown/log-markdown';
import type { Log } from './log';
import { renderText } from './render-text';
import type { Turn } from './turn';
import { splitTurns } from './turns';

export interface LogHtml {
  summary: string | undefined;
  body: string;
  /** An article's. Those in a transcript belong to its turns. */
  headings: MarkdownHeading[];
}

export async function renderLog(log: Log, path: string, settings: LogSettings): Promise<LogHtml> {
  if (log.kind === 'text') {
    return {
      summary: log.summary && renderText(log.summary.text, settings.linkCode),
      body: renderText(log.body.text, settings.linkCode),
      headings: [],
    };
  }
  const markdown = new LogMarkdown(path, settings);
  const summary = log.summary && (await markdown.render(log.summary));
  if (log.kind === 'article')
    return { summary, body: await markdown.render(log.body), headings: markdown.headings };

  let body = '';
  for (const [index, turn] of splitTurns(log.body).entries()) {
    const html = await turnHtml(turn, markdown);
    body += `<div class="turn" id="turn-${index + 1}" data-turn="${turn.role}">${html}</div>\n`;
  }
  return { summary, body, headings: [] };
}

async function turnHtml(turn: Turn, markdown: LogMarkdown): Promise<string> {
  if (turn.role === 'tool') {
    const label = `<code>${escapeHtml(turn.label)}</code>`;
    return turn.result
      ? folded(label, `<pre tabindex="0">${escapeHtml(turn.result)}</pre>`)
      : label;
  }
  if ('turns' in turn) return folded(escapeHtml(turn.label), '');
  const html = await markdown.render(turn, turn.role === 'assistant' ? 'prose' : 'chat');
  return turn.role === 'note' ? folded('Summary of the conversation so far', html) : html;
}

function folded(label: string, html: string): string {
  return `<details><summary>${label}</summary>${html}</details>`;
}
