import type { Message, Note } from './turn';

/** A turn before it has a place in a file. */
export type Said = Pick<Message, 'role' | 'text'> | Pick<Note, 'role' | 'kind' | 'text'>;

const OUTPUT_TAGS = ['local-command-stdout', 'local-command-stderr', 'bash-stdout', 'bash-stderr'];

const COMMAND_TAGS = ['command-name', 'command-message', 'command-args', 'command-contents'];

/** What lies between the first opening of a tag and its last closing. */
export function inTag(text: string, tag: string): string | undefined {
  const start = text.indexOf(`<${tag}>`);
  const end = text.lastIndexOf(`</${tag}>`);
  return start < 0 ? undefined : text.slice(start + tag.length + 2, end > start ? end : undefined);
}

/** What is left of a text without these elements. */
export function besideTags(text: string, tags: readonly string[]): string {
  const without = (rest: string, tag: string): string => {
    const inside = inTag(rest, tag);
    return inside === undefined
      ? rest
      : rest.replace(`<${tag}>${inside}`, '').replace(`</${tag}>`, '');
  };
  return tags.reduce(without, text).trim();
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
  return text.includes('<command-name>') && besideTags(text, COMMAND_TAGS) === '';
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
  if (OUTPUT_TAGS.some((tag) => text.startsWith(`<${tag}>`)) && !besideTags(text, OUTPUT_TAGS)) {
    const parts = OUTPUT_TAGS.map((tag) => inTag(text, tag));
    return note('output', parts.filter(Boolean).join('\n'));
  }
  if (text.startsWith('<bash-input>') && !besideTags(text, ['bash-input']))
    return note('notice', fenced(`! ${inTag(text, 'bash-input')}`, 'sh'));
  if (text.startsWith('<task-notification>')) {
    const summary = inTag(text, 'summary') ?? 'A background task ended.';
    const parts = [summary, inTag(text, 'result'), besideTags(text, ['task-notification'])];
    return note('notice', parts.filter(Boolean).join('\n\n'));
  }
  return undefined;
}
