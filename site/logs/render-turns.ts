import { counted } from '../../playground/counted';
import { groupBy } from '../build/group-by';
import type { ContentsItem } from '../markdown/contents';
import { escapeHtml } from '../markdown/escape';
import { firstParagraph, type Block, type LogMarkdown } from '../markdown/log-markdown';
import { printable } from '../markdown/terminal';
import { callHtml, folded, outputHtml, remark, toolName } from './render-call';
import type { ImageSource, Message, Note, SubAgent, Turn } from './turn';

/** In lines of the column: a message longer than `most` is folded after its first `shown`. */
const MESSAGE_LINES = { user: { most: 40, shown: 16 }, assistant: { most: 100, shown: 50 } };
/** Likewise for the steps between two messages. */
const STEPS = { most: 6, shown: 3 };
const TEASER = { lines: 5, characters: 280 };
const CHARACTERS_A_LINE = 80;

const SPEAKERS = { user: 'Human', assistant: 'Assistant' };
const AGENT_SPEAKERS = { user: 'Task', assistant: 'Sub-agent' };
const NOTE_NAMES: Record<Note['kind'], string> = {
  thinking: 'Thinking',
  compaction: 'Summary of the conversation so far',
  interruption: 'Interrupted',
  output: 'Output',
  notice: 'Notice',
};

/** A turn's HTML, and roughly how many lines high it stands until something in it is opened. */
interface Shown {
  html: string;
  lines: number;
}

type Step = { turn: Turn; html: string };

const turnId = (index: number, parent = 'turn'): string => `${parent}-${index + 1}`;
const hasEmbed = (html: string): boolean => html.includes('<anchor-embed');
const isStep = (turn: Turn): boolean =>
  turn.role === 'tool' || (turn.role === 'note' && !/compaction|interruption/.test(turn.kind));

/** How each of the human's turns begins. */
export function promptsOf(turns: Turn[]): ContentsItem[] {
  return turns.flatMap((turn, index) =>
    turn.role === 'user' ? { id: turnId(index), text: opening(turn.text, 120) || 'A picture' } : [],
  );
}

/** A conversation. `parent` is the id of the turn that it is folded in, if it is a sub-agent's. */
export async function renderTurns(
  turns: Turn[],
  markdown: LogMarkdown,
  parent?: string,
): Promise<string> {
  const names = parent ? AGENT_SPEAKERS : SPEAKERS;
  let html = '';
  let steps: Step[] = [];
  // A log that only the assistant speaks in names no one.
  let speaker: Message['role'] = 'assistant';
  for (const [index, turn] of turns.entries()) {
    const id = turnId(index, parent);
    const shown = await contentOf(turn, id, markdown, turns.length === 1);
    const live = hasEmbed(shown.html);
    let heading = '';
    if (turn.role === 'user' || (turn.role === 'assistant' && speaker === 'user')) {
      speaker = turn.role;
      heading = `<p class="kicker speaker" data-pagefind-ignore>${names[speaker]}</p>`;
    }
    const classes = ['turn', 'kind' in turn ? turn.kind : turn.role];
    if (turn.role === 'tool' && turn.failed) classes.push('failed');
    if (live) classes.push('live');
    const isInRun = isStep(turn) && !live;
    const number = id.slice('turn-'.length).replaceAll('-', '.');
    const element = [
      `<div class="${classes.join(' ')}" id="${id}" data-${parent ? 'agent-turn' : 'turn'}="${turn.role}"`,
      isInRun ? '>' : ` style="--height:${shown.lines + (heading ? 2 : 0)}">`,
      `<a class="turn-link" href="#${id}" aria-label="Link to turn ${number}"></a>`,
      `${heading}${shown.html}</div>\n`,
    ].join('');
    if (isInRun) steps.push({ turn, html: element });
    else [html, steps] = [html + stepsHtml(steps) + element, []];
  }
  return html + stepsHtml(steps);
}

async function contentOf(
  turn: Turn,
  id: string,
  markdown: LogMarkdown,
  isAlone: boolean,
): Promise<Shown> {
  const pictures = (images: ImageSource[] = []): string =>
    images.length > 0
      ? `<div class="attachments">${images.map((source) => markdown.attachment(source)).join('')}</div>`
      : '';
  if (turn.role === 'tool') return { html: callHtml(turn, pictures(turn.images)), lines: 1 };
  if (turn.role === 'note') {
    const html = await ('turns' in turn ? agentHtml(turn, id, markdown) : noteHtml(turn, markdown));
    return { html, lines: 1 };
  }
  const blocks = await markdown.blocks(turn, turn.role === 'user' ? 'chat' : 'prose');
  const { html, lines } = messageOf(blocks, turn.role, isAlone);
  return { html: html + pictures(turn.images), lines };
}

function messageOf(blocks: Block[], role: Message['role'], isAlone: boolean): Shown {
  const { most, shown } = MESSAGE_LINES[role];
  const heights = blocks.map(({ source }) => heightOf(source) + 1);
  const all = { html: htmlOf(blocks), lines: heights.reduce((sum, height) => sum + height, 0) };
  // A log of one turn is an essay, with nothing after it to make room for.
  if (all.lines <= most || isAlone || hasEmbed(all.html)) return all;
  let [count, lines] = [0, 0];
  while (lines + heights[count] <= shown) lines += heights[count++];
  // A heading stays with what it heads.
  while (count > 0 && blocks[count - 1].html.startsWith('<h')) lines -= heights[--count];
  const rest = blocks.slice(count);
  // One vast paragraph or listing leaves nothing to show, so its first words stand in.
  const teaser = count > 0 ? '' : teaserOf(rest.map(({ source }) => source).join('\n\n'));
  const line = `${teaser && `<span class="teaser">${escapeHtml(teaser)}</span>`}<span class="invitation">About ${all.lines - lines} more lines</span>`;
  const more = `<details class="more"><summary data-pagefind-ignore>${line}</summary>${htmlOf(rest)}</details>`;
  return { html: htmlOf(blocks.slice(0, count)) + more, lines: lines + (teaser ? 6 : 2) };
}

async function noteHtml(note: Note, markdown: LogMarkdown): Promise<string> {
  const name = noteName(NOTE_NAMES[note.kind]);
  const body =
    note.kind === 'output' ? outputHtml(note.text) : htmlOf(await markdown.blocks(note, 'chat'));
  if (note.kind === 'interruption') return `<div class="bare">${body || name}</div>`;
  const text = note.kind === 'compaction' ? '' : opening(note.text, 100);
  const teaser = text && ` <span class="teaser" data-pagefind-ignore>${escapeHtml(text)}</span>`;
  return folded(name + teaser, body, hasEmbed(body));
}

async function agentHtml(agent: SubAgent, id: string, markdown: LogMarkdown): Promise<string> {
  const body = await renderTurns(agent.turns, markdown, id);
  const label = `<span class="label">${escapeHtml(printable(agent.label))}</span>`;
  const line = `${noteName('Sub-agent')} ${label}${remark(counted(agent.turns.length, 'turn'))}`;
  return folded(line, body, hasEmbed(body));
}

/** What the assistant did between two messages. Most of a long run is folded into a count. */
function stepsHtml(steps: Step[]): string {
  if (steps.length === 0) return '';
  const count = steps.length > STEPS.most ? STEPS.shown : steps.length;
  const rest = steps.slice(count);
  const more =
    rest.length > 0
      ? `<details class="more"><summary data-pagefind-ignore>${tally(rest)}</summary>${htmlOf(rest)}</details>`
      : '';
  return `<div class="steps" style="--height:${count + (more ? 1 : 0)}">${htmlOf(steps.slice(0, count))}${more}</div>\n`;
}

function tally(steps: Step[]): string {
  const calls = steps.flatMap(({ turn }) => (turn.role === 'tool' ? turn : []));
  const tools = groupBy(calls, toolName)
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name, { length }]) => `${name} ×${length}`);
  const failures = calls.filter(({ failed }) => failed).length;
  return [
    `<span class="invitation">${counted(steps.length, 'more step')}</span>`,
    ` <span class="teaser">${escapeHtml(printable(tools.join(', ')))}</span>`,
    failures > 0 ? remark(`${failures} failed`, 'failure') : '',
  ].join('');
}

const noteName = (name: string): string => `<i class="name" data-pagefind-ignore>${name}</i>`;
const htmlOf = (parts: { html: string }[]): string => parts.map(({ html }) => html).join('');

function heightOf(source: string): number {
  // An address takes no room, and that of a picture can be the picture itself.
  const lines = source.replace(/\]\([^\s()]*\)/g, '').split('\n');
  return lines.reduce((sum, { length }) => sum + (Math.ceil(length / CHARACTERS_A_LINE) || 1), 0);
}

/** A paste or a listing keeps its first lines apart. Prose gives its first words. */
function teaserOf(markdown: string): string {
  const start = withoutMarks(markdown.slice(0, 2 * TEASER.characters));
  const lines = start.split('\n').filter((line) => line.trim());
  if (lines.length <= TEASER.lines) return opening(markdown, TEASER.characters);
  return `${lines.slice(0, TEASER.lines).join('\n')}…`;
}

const withoutMarks = (markdown: string): string =>
  printable(markdown).replace(/^(?:```|~~~).*|^#+ /gm, '');

/** The first words of some Markdown, as plain text. */
function opening(markdown: string, length: number): string {
  const start = markdown.trimStart().slice(0, length * 4);
  const plain = firstParagraph(start) || withoutMarks(start);
  const characters = [...plain.replace(/\s+/g, ' ').trim()];
  return characters.slice(0, length).join('') + (characters.length > length ? '…' : '');
}
