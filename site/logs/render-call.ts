import { codeBlock, diffBlock } from '../markdown/code-block';
import { escapeHtml } from '../markdown/escape';
import { hasEscapes, terminalHtml, printable } from '../markdown/terminal';
import { languageOfFile } from '../syntax/languages';
import { isListingLine, LINE_NUMBER } from './render-text';
import type { ToolCall } from './turn';

/** A longer label is cut to one line until its call is opened. */
const MAX_BARE_LABEL = 70;
/** A call whose result is the text of a file. */
const SHOWS_FILE = /^(?:read\w*|view|write)\b|\((?:cat|head|tail|sed -n) [^|;&]{0,500}$/i;
const HUNK = /^@@ -\d+(?:,\d+)? \+\d/m;

export const toolName = ({ label }: ToolCall): string => /^[^\s(]*/.exec(label)![0];

/** A line that opens on `html`. */
export function folded(line: string, html: string, open = false): string {
  // Without a space between them, the search index joins the words of neighbouring blocks.
  return `<details${open ? ' open' : ''}><summary>${line}</summary>\n${html}</details>`;
}

/** A few words at the end of a folded line, which are ours and so are not searched. */
export function remark(text: string, kind = ''): string {
  return ` <span class="${`remark ${kind}`.trim()}" data-pagefind-ignore>${text}</span>`;
}

/** A tool call as one line, which opens on what it was given and what it gave. */
export function callHtml(call: ToolCall, pictures: string): string {
  const label = printable(call.label);
  const name = toolName({ ...call, label });
  const language = languageOfFile(label);
  let line = `<code class="label"><b>${escapeHtml(name)}</b>${escapeHtml(label.slice(name.length))}</code>`;
  let body = '';
  if (call.input?.language === 'diff') {
    const { html, added, removed } = diffBlock(printable(call.input.text), language);
    if (added > 0) line += remark(`+${added}`, 'added');
    if (removed > 0) line += remark(`−${removed}`, 'removed');
    body = html;
  } else if (call.input) {
    body = codeBlock(printable(call.input.text), call.input.language?.toLowerCase());
  }
  if (call.failed) line += remark('Failed', 'failure');
  const showsFile = !call.failed && !call.input && SHOWS_FILE.test(label);
  if (call.result?.trim()) body += `\n${outputHtml(call.result, language, showsFile)}`;
  body += pictures;
  const isBare = !body && label.length <= MAX_BARE_LABEL && !label.includes('\n');
  return isBare ? `<div class="bare">${line}</div>` : folded(line, body);
}

/** What a tool or a terminal printed. `language` is that of the file which it may be showing. */
export function outputHtml(output: string, language?: string, showsFile = false): string {
  if (hasEscapes(output))
    return `<pre class="output" tabindex="0"><samp>${terminalHtml(output)}</samp></pre>`;
  const text = printable(output).trimEnd();
  const lines = text.split('\n');
  // A table may start its rows with numbers and tabs too, but only a listing counts them off.
  const start = lines.findIndex(
    (line, i) => isListingLine(line) && parseInt(lines[i + 1]) === parseInt(line) + 1,
  );
  if (start >= 0) {
    const head = lines.slice(0, start).join('\n');
    return `${plainOutput(head)}\n${numbered(lines.slice(start), language)}`;
  }
  if (HUNK.test(text)) return diffBlock(text, language).html;
  return showsFile && language ? codeBlock(text, language) : plainOutput(text);
}

function plainOutput(text: string): string {
  return text && `<pre class="output" tabindex="0"><samp>${escapeHtml(text)}</samp></pre>`;
}

/** The numbers stand in a column of their own, so they are neither copied nor searched. */
function numbered(lines: string[], language: string | undefined): string {
  const numbers = lines.map((line) => (isListingLine(line) ? parseInt(line) : '')).join('\n');
  const gutter = `<span class="line-numbers" aria-hidden="true" data-pagefind-ignore>${numbers}</span>`;
  return codeBlock(lines.map((line) => line.replace(LINE_NUMBER, '')).join('\n'), language, gutter);
}
