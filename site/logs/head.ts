import { isMap, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { clipped } from '../../playground/clipped';
import { FileError } from '../../playground/headless/text-file';
import { passageFrom, withoutLeadingBlanks, type Passage } from './log';

/** A Markdown log's fields by lower-case name, and what follows them. */
export interface Head {
  fields: Map<string, Passage>;
  rest: Passage;
}

const FRONT_MATTER = /^---[ \t]*\n([^]*?)(?<=\n)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
/** YAML compares each key with all the others. */
const MAX_FRONT_MATTER_KILOBYTES = 50;
/** A paragraph can begin with `Project:`, so that and `Tags:` count only straight under another field. */
const BARE_FIELDS =
  /^(?:title|date|kind|draft|description)[ \t]*:.*(?:\n(?:tags|project)[ \t]*:.*)*(?:\n|$)/i;
const HEADING = /^#[ \t]+([^ \t\n](?:.*?[^ \t\n])??)(?:[ \t]+#+)?[ \t]*(?:\n|$)/;

/** Reads YAML front matter, bare `Title:` and `Date:` lines, or only a `# Title`. */
export function readHead(path: string, text: string): Head {
  const start = withoutLeadingBlanks({ text, line: 1 });
  const { fields, rest } = frontMatter(path, start) ?? bareFields(start);

  const heading = HEADING.exec(rest.text);
  const title = fields.get('title')?.text;
  // A heading that says something other than the title is part of the text.
  if (!heading || (title && title.toLowerCase() !== heading[1].toLowerCase()))
    return { fields, rest };
  if (!title) fields.set('title', { text: heading[1], line: rest.line });
  return { fields, rest: after(rest, heading) };
}

function frontMatter(path: string, start: Passage): Head | undefined {
  const match = FRONT_MATTER.exec(start.text);
  if (!match) return undefined;
  if (match[1].length > MAX_FRONT_MATTER_KILOBYTES * 1000) {
    const problem = `front matter can be up to ${MAX_FRONT_MATTER_KILOBYTES} kB. Check that it ends with a line of ---`;
    throw new FileError(path, problem, start.line);
  }
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => start.line + lineCounter.linePos(offset).line;
  // The failsafe schema keeps every value as it was written, so the title 1.10 is not the number 1.1.
  const yaml = parseDocument(match[1], { schema: 'failsafe', lineCounter, prettyErrors: false });
  const [error] = yaml.errors;
  if (error?.code === 'RESOURCE_EXHAUSTION')
    throw new FileError(path, 'the front matter is nested too deep', lineAt(error.pos[0]));
  if (error) {
    const problem = `the front matter is not valid YAML (${clipped(error.message, 200)}). Put quotes round a value that holds a colon`;
    throw new FileError(path, problem, lineAt(error.pos[0]));
  }
  if (yaml.contents && !isMap(yaml.contents)) return undefined;

  const fields = new Map<string, Passage>();
  for (const { key, value } of yaml.contents?.items ?? []) {
    if (!isScalar(key) || (!isScalar(value) && !isSeq(value))) continue;
    const items = isSeq(value) ? value.items : [value];
    fields.set(String(key).toLowerCase(), {
      text: items.flatMap((item) => (isScalar(item) ? String(item.value).trim() : [])).join(', '),
      line: lineAt(value.range[0]),
    });
  }
  return { fields, rest: after(start, match) };
}

function bareFields(start: Passage): Head {
  const fields = new Map<string, Passage>();
  let rest = start;
  for (let match; (match = BARE_FIELDS.exec(rest.text)); rest = after(rest, match)) {
    for (const [index, [, name, text]] of [...match[0].matchAll(/^(\w+)[ \t]*:(.*)/gm)].entries()) {
      fields.set(name.toLowerCase(), { text: text.trim(), line: rest.line + index });
    }
  }
  return { fields, rest };
}

function after(passage: Passage, match: RegExpExecArray): Passage {
  return withoutLeadingBlanks(passageFrom(passage, match[0].length));
}

export function isDraft(fields: Head['fields']): boolean {
  return /^(true|yes|on|1)$/i.test(fields.get('draft')?.text ?? '');
}
