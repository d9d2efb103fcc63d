import { extname, relative, sep } from 'node:path';
import { FileError, readText } from '../../playground/headless/text-file';
import { isDraft, readHead } from '../logs/head';
import { checkSlugs, filesIn, nameOf, slugOf } from './files';
import { groupBy } from './group-by';
import type { DraftSettings } from './settings';

export const MANUAL_FILE = /\.mdx?$/;

export interface ManualPage {
  path: string;
  /** Its address below `/docs/`. */
  slug: string;
  title: string;
  description: string;
  draft: boolean;
  /** The heading that it stands under, which may be empty. */
  section: string;
  /** The engine's exports whose entries follow its text. */
  symbols: string[];
  /** The subject of the Lua catalogue whose entries follow its text, which may be empty. */
  lua: string;
}

/** The manual's pages in reading order: by `order`, then by name, with each section kept together. */
export function listManual(folder: string, { showsDrafts }: DraftSettings = {}): ManualPage[] {
  const pages = filesIn(folder)
    .filter((path) => MANUAL_FILE.test(path))
    .flatMap((path) => {
      const { fields } = readHead(path, readText(path));
      const draft = isDraft(fields);
      if (draft && !showsDrafts) return [];
      const order = fields.get('order');
      if (order && Number.isNaN(Number(order.text)))
        throw new FileError(path, 'the order must be a number', order.line);
      const parts = relative(folder, path).slice(0, -extname(path).length).split(sep);
      return {
        path,
        slug: parts.map(slugOf).join('/'),
        title: fields.get('title')?.text ?? nameOf(path),
        description: fields.get('description')?.text ?? '',
        draft,
        section: fields.get('section')?.text ?? '',
        symbols: fields.get('symbols')?.text.match(/[^\s,]+/g) ?? [],
        lua: fields.get('lua')?.text ?? '',
        order: Number(order?.text ?? Number.MAX_SAFE_INTEGER),
      };
    });
  checkSlugs(pages);
  pages.sort((a, b) => a.order - b.order);
  return groupBy(pages, ({ section }) => section).flatMap(([, members]) => members);
}
