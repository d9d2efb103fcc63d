import { structuredPatch } from 'diff';
import { mask } from '../mask/mask';
import { withoutEscapes } from '../terminal';
import type { ToolCall } from '../turn';
import { fieldsOf, isFields, listOf, textOf, type Fields } from './fields';

const MAX_ARGUMENT_LENGTH = 100;
/** Comparing is quadratic in the number of changes. Beyond this many, all lines count as changed. */
const MAX_CHANGES = 400;
/** Deeper input would overflow the stack, or be nearly all indentation. */
const MAX_DEPTH = 32;

const PATHS = ['file_path', 'path', 'target_file', 'notebook_path'];
/** What best says what a call was about, in order. */
const SUBJECTS = [
  'pattern',
  'glob_pattern',
  'query',
  'search_term',
  'url',
  'skill',
  ...PATHS,
  'description',
];
/** Reasons and settings that tell a reader nothing more than the label does. */
const ASIDES = ['explanation', 'timeout', 'timeout_ms', 'type'];
const SCRIPT_LANGUAGES: Record<string, string> = { exec: 'js', js_repl: 'js' };

/** What a label says in brackets, and what is shown when the call is opened. */
interface Shown {
  subject: string;
  input?: ToolCall['input'];
}

/** A call as a reader should see it. Paths in its label are given from `folder`, where the session ran. */
export function toolCall(name: string, input: unknown, folder: string): ToolCall {
  const shown = isFields(input) ? showFields(name, input, folder) : showText(name, input, folder);
  const short = oneLine(shown.subject, MAX_ARGUMENT_LENGTH);
  const fits = !short.endsWith('…') && short === mask(shown.subject);
  const whole = shown.input ?? { text: shown.subject };
  const saysAll = fits && whole.text === shown.subject;
  // What fits is masked with the rest of the log, and so is counted.
  const argument = fits ? shown.subject : short;
  const label = `${name || 'Tool'}${argument ? ` (${argument})` : ''}`;
  return { role: 'tool', label, ...(!saysAll && { input: whole }), result: undefined };
}

/** The start of a text. It is masked first, since no rule knows half of a secret. */
export function oneLine(text: string, length: number): string {
  const line = withoutEscapes(mask(text.slice(0, 20_000)))
    .replace(/\s+/g, ' ')
    .trim();
  if (line.length <= length) return line;
  return `${line.slice(0, length).replace(/ \S{0,20}$|\p{Surrogate}$/u, '')}…`;
}

function showText(name: string, input: unknown, folder: string): Shown {
  const text = typeof input === 'string' ? input : (JSON.stringify(shallow(input)) ?? '');
  if (text.trimStart().startsWith('*** Begin Patch')) return showPatch(text, folder);
  const language = Object.hasOwn(SCRIPT_LANGUAGES, name) ? SCRIPT_LANGUAGES[name] : undefined;
  return { subject: text, input: { text, ...(language && { language }) } };
}

function showFields(name: string, input: Fields, folder: string): Shown {
  const first = (...keys: string[]): string =>
    keys.map((key) => textOf(input[key])).find(Boolean) ?? '';
  const path = relativeTo(folder, first(...PATHS));
  const command = commandIn(input.command ?? input.cmd);
  const patch = /^(?:apply_?patch\s|\*\*\* Begin Patch)/.test(command || first('patch', 'input'));
  if (patch) return showPatch(command || first('patch', 'input'), folder);
  if (command && !path) {
    const language = /^powershell$/i.test(name) ? 'powershell' : 'sh';
    return { subject: command, input: { text: command, language } };
  }

  const edits =
    'new_string' in input ? [input] : listOf(input.edits).filter((edit) => 'new_string' in edit);
  if (edits.length > 0)
    return { subject: path, input: { text: edits.map(diffOf).join('\n@@\n'), language: 'diff' } };
  const written = first('content', 'contents', 'file_text', 'code_edit', 'new_source');
  if (path && written) {
    const language = /\.(\w+)$/.exec(path)?.[1].toLowerCase();
    return { subject: path, input: { text: written, ...(language && { language }) } };
  }
  const steps = listOf(input.todos ?? input.plan);
  if (steps.length > 0) return showPlan(steps);
  if (first('plan')) return { subject: '', input: { text: first('plan'), language: 'md' } };
  if (first('description') && first('prompt'))
    return { subject: first('description'), input: { text: first('prompt'), language: 'md' } };

  const keys = Object.keys(input).filter((key) => !ASIDES.includes(key));
  const key = [...SUBJECTS, ...keys].find((each) => textOf(input[each]));
  const subject = key ? relativeTo(folder, textOf(input[key])) : '';
  const isAll = keys.length === 0 || (keys.length === 1 && key && SUBJECTS.includes(key));
  if (isAll) return { subject };
  // Away from its name, a value such as a password would not be known for one.
  const isSafe = key && mask(`${key}: "${subject}"`) === `${key}: "${mask(subject)}"`;
  return {
    subject: isSafe ? subject : '',
    input: { text: JSON.stringify(shallow(input), null, 2), language: 'json' },
  };
}

function shallow(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth === MAX_DEPTH) return '…';
  if (Array.isArray(value)) return value.map((item) => shallow(item, depth + 1));
  const entries = Object.entries(value);
  return Object.fromEntries(entries.map(([key, item]) => [key, shallow(item, depth + 1)]));
}

/** Codex gives a command as a list, most often of a shell, `-lc` and the script. */
function commandIn(command: unknown): string {
  if (!Array.isArray(command)) return textOf(command);
  const words = command.map(textOf);
  if (words.length === 3 && /^-(?:l?c|Command)$/.test(words[1])) return words[2];
  if (/^apply_?patch$/.test(words[0])) return words.join(' ');
  return words
    .map((word) => (/^[\w./:=@,+-]+$/.test(word) ? word : JSON.stringify(word)))
    .join(' ');
}

function showPatch(patch: string, folder: string): Shown {
  const files = Array.from(
    patch.matchAll(/^\*\*\* (?:Add|Update|Delete) File: (.*)/gm),
    ([, file]) => relativeTo(folder, file),
  );
  const text = patch.replace(/^(?:apply_?patch )?\*\*\* (?:Begin|End) Patch$\n?/gm, '').trimEnd();
  return { subject: files.join(', '), input: { text, language: 'diff' } };
}

function showPlan(steps: Fields[]): Shown {
  const isDone = (step: Fields): boolean => step.status === 'completed';
  const lines = steps.map(
    (step) => `- [${isDone(step) ? 'x' : ' '}] ${textOf(step.content ?? step.step)}`,
  );
  const subject = `${steps.filter(isDone).length} of ${steps.length} done`;
  return { subject, input: { text: lines.join('\n'), language: 'md' } };
}

function diffOf(edit: unknown): string {
  const { old_string, new_string } = fieldsOf(edit);
  const [before, after] = [old_string, new_string].map((text) =>
    textOf(text).replace(/(?<=[^\n])$/, '\n'),
  );
  const options = { context: Infinity, maxEditLength: MAX_CHANGES };
  const lines = structuredPatch('', '', before, after, '', '', options)?.hunks.at(0)?.lines;
  const signed = (sign: string, text: string): string[] =>
    text
      .split('\n')
      .slice(0, -1)
      .map((line) => sign + line);
  return (lines ?? [...signed('-', before), ...signed('+', after)]).join('\n');
}

function relativeTo(folder: string, path: string): string {
  const isBelow = folder && path.startsWith(folder) && /[\\/]/.test(path.charAt(folder.length));
  return isBelow ? path.slice(folder.length + 1) : path;
}
