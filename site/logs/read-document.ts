import { FileError } from '../../playground/headless/text-file';
import { nameOf } from '../build/files';
import { dateInName } from './dates';
import type { MaskedLog } from './log';
import { Masker } from './mask/mask';
import { readMarkdown } from './read-markdown';
import { readPlainText } from './read-text';
import { withPlainBreaks } from './terminal';

/** The text of a Markdown or plain log, masked before anything is made of it. */
export function readDocument(path: string, whole: string): MaskedLog {
  const name = nameOf(path);
  const masker = new Masker();
  const text = masker.mask(withPlainBreaks(whole));
  if (path.endsWith('.mdx') && !text.startsWith('---')) {
    throw new FileError(path, 'an MDX log must start with its title in YAML front matter', 1);
  }
  const log = /\.txt$/i.test(path) ? readPlainText(text) : readMarkdown(path, text);
  // YAML and Markdown can spell a secret in ways that show only once they are read.
  const fields = [log.title || name, log.lead ?? '', log.excerpt, ...log.tags];
  const [title, lead, excerpt, ...tags] = fields.map((field) => masker.mask(field));
  const date = log.date ?? dateInName(name);
  return { ...log, title, lead, excerpt, tags, date, masked: masker.counts };
}
