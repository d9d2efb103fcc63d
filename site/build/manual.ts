import { extname, relative, sep } from 'node:path';
import { readText } from '../../playground/headless/text-file';
import { readHead } from '../logs/head';
import { checkSlugs, filesIn, nameOf, slugOf } from './files';

export interface ManualPage {
  path: string;
  /** Its address below `/docs/`. */
  slug: string;
  title: string;
  description: string;
}

/** The manual's pages, by the `order` in their front matter and then by name. */
export function listManual(folder: string): ManualPage[] {
  const pages = filesIn(folder)
    .filter((path) => /\.mdx?$/.test(path))
    .map((path) => {
      const { fields } = readHead(path, readText(path));
      const parts = relative(folder, path).slice(0, -extname(path).length).split(sep);
      return {
        path,
        slug: parts.map(slugOf).join('/'),
        title: fields.get('title')?.text ?? nameOf(path),
        description: fields.get('description')?.text ?? '',
        order: Number(fields.get('order')?.text ?? Number.MAX_SAFE_INTEGER),
      };
    });
  checkSlugs(pages);
  return pages.sort((a, b) => a.order - b.order);
}
