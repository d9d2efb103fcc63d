import type { Message, Note } from './turn';

/** A turn before it has a place in a file. */
export type Said = Pick<Message, 'role' | 'text'> | Pick<Note, 'role' | 'kind' | 'text'>;

const OUTPUT_TAGS = ['local-command-stdout', 'local-command-stderr', 'bash-stdout', 'bash-stderr'];

/** What lies between the first opening of a tag and its last closing. */
export function inTag(text: string, tag: string): string | undefined {
  const start = text.indexOf(`<${tag}>`);
  const end = text.lastIndexOf(`</${tag}>`);
  return start < 0 ? undefined : text.slice(start + tag.length + 2, end > start ? end : undefined);
}

/** A run of backticks that is longer than any in the text. */
export function ticksFor(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((most, { length }) => Math.max(most, length + 1), least));
}

export function fenced(text: string, language = ''): string {
  const ticks = ticksFor(text, 3);
  return `${ticks}${language}\n${text}\n${ticks}`;
}

export function isSlashCommand(text: string): boolean {
  return /^\s*<command-(?:name|message|args)>/.test(text) && text.includes('<command-name>');
}

/** What Claude Code writes in the human's name. Undefined for the human's own words. */
export function harnessTurn(whole: string): Said | undefined {
  const text = whole.trim();
  const note = (kind: Note['kind'], text: string): Said => ({ role: 'note', kind, text });
  if (/^\[Request interrupted by user[^\]\n]*\]$/.test(text))
    return note('interruption', text.slice(1, -1));
  if (isSlashCommand(text)) {
    const name = inTag(text, 'command-name')!.trim().replace(/^\/?/, '/');
    return { role: 'user', text: `${name} ${inTag(text, 'command-args') ?? ''}`.trim() };
  }
  if (OUTPUT_TAGS.some((tag) => text.startsWith(`<${tag}>`))) {
    const parts = OUTPUT_TAGS.map((tag) => inTag(text, tag));
    return note('output', parts.filter(Boolean).join('\n'));
  }
  if (text.startsWith('<bash-input>'))
    return note('notice', fenced(`! ${inTag(text, 'bash-input')}`, 'sh'));
  if (text.startsWith('<task-notification>'))
    return note('notice', inTag(text, 'summary') ?? 'A background task ended.');
  return undefined;
}
