import { readFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { FileError, readText } from '../../../playground/headless/text-file';
import { isInside, nameOf } from '../../build/files';
import { imageType } from '../../build/pictures';
import { linkedFile } from '../../markdown/log-markdown';
import { fenced } from '../harness';
import { readHead } from '../head';
import { mask } from '../mask/mask';
import { readDocument } from '../read-document';
import { isListingLine } from '../render-text';
import { splitAtRunFences } from '../run-fences';
import { withoutEscapes, withPlainBreaks } from '../terminal';
import type { Converted } from './converted';
import type { ImageStore } from './images';
import { Trail } from './trail';

const IMAGE_PATH = /(?<=!\[[^\]\n]{0,200}\]\(|<img [^>\n]{0,100}src=")(?:<[^<>\n]+>|[^\s")]+)/g;

/** A Markdown log with its head as front matter, or a plain text log as an article that reads the same. */
export function fromDocument(path: string, store: ImageStore): Converted {
  const text = readText(path);
  const log = readDocument(path, text);
  if (!log.body.text.trim() && !log.summary)
    throw new FileError(path, 'it has no turns: there is no text below its title');
  const trail = new Trail();
  trail.id = nameOf(path);
  for (const line of text.trimEnd().split('\n')) trail.add(line);

  const isText = log.kind === 'text';
  const written = isText ? [] : readHead(path, withoutEscapes(mask(withPlainBreaks(text)))).fields;
  const fields: Record<string, string> = { title: '', date: '' };
  for (const [name, field] of written) fields[name] = mask(field.text);
  // The copy gets a checksum of its own.
  delete fields.checksum;
  Object.assign(
    fields,
    { title: log.title, date: log.date ?? '' },
    isText && { kind: 'article' },
    log.source && { source: log.source },
  );

  // The log moves, so its pictures must move with it.
  const copy = (address: string): string => {
    const file = linkedFile(path, address.replace(/^<(.*)>$/, '$1').replaceAll('\\', '/'));
    if (!imageType(file) || !isInside(dirname(path), file)) return address;
    return store(readFileSync(file), extname(file).slice(1).toLowerCase());
  };
  if (fields.picture) fields.picture = copy(fields.picture);
  const markdown = (text: string): string =>
    isText
      ? splitAtRunFences(text)
          .map((piece) => (piece.runs ? piece.text : asMarkdown(piece.text)))
          .filter(Boolean)
          .join('\n\n')
      : text
          .replace(IMAGE_PATH, copy)
          .replace(/^\s*\n/, '')
          .trimEnd();
  const [summary, body] = [markdown(log.summary?.text ?? ''), `${markdown(log.body.text)}\n`];
  return {
    name: mask(nameOf(path)),
    fields,
    summary,
    body: () => [body],
    masked: log.masked,
    skipped: 0,
    trail,
  };
}

/** Listings and indented text become code. In the rest, nothing but a code span is taken for markup. */
function asMarkdown(text: string): string {
  const blocks: string[][] = [];
  let previous = '';
  for (const line of text.split('\n').map((each) => each.trimEnd())) {
    if (line && (!previous || isListingLine(`${line}\t`) !== isListingLine(`${previous}\t`)))
      blocks.push([]);
    if (line) blocks.at(-1)!.push(line);
    previous = line;
  }
  const isCode = (line: string): boolean => isListingLine(line) || /^\s|\S {3,}\S/.test(line);
  return blocks
    .map((lines) =>
      lines.some(isCode) ? fenced(lines.join('\n'), 'text') : lines.map(escaped).join('\\\n'),
    )
    .join('\n\n');
}

function escaped(line: string): string {
  return line
    .replace(/(?<!`)`[^`]+`(?!`)|[\\`*[<|]|(?<![^\W_])_|_(?![^\W_])|~(?=~)|&(?=#?\w+;)/g, (mark) =>
      mark.length > 1 ? mark : `\\${mark}`,
    )
    .replace(/^[#>+=-]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}
