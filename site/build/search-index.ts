import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as pagefind from 'pagefind';
import { filesIn, pathFrom } from './files';
import type { Report } from './progress';

/** Pagefind needs about 60 bytes of memory for each character of text in one index. */
const MAX_TEXT_PER_INDEX = 10_000_000;

/**
 * Adds `pagefind/` to a built site. A large site is indexed in parts, each by a process of its own,
 * so memory does not grow with the site. The reader's browser searches them as one.
 */
export async function indexForSearch(
  site: string,
  report: Report,
  maxText = MAX_TEXT_PER_INDEX,
): Promise<void> {
  const parts = partsOf(site, maxText);
  const count = { done: 0, total: parts.flat().length };
  const folder = join(site, 'pagefind');
  for (const [number, pages] of parts.entries()) {
    try {
      const index = orThrow(await pagefind.createIndex()).index!;
      for (const page of pages) {
        const content = readFileSync(page, 'utf8');
        orThrow(await index.addHTMLFile({ sourcePath: pathFrom(site, page), content }));
        report('Indexing pages for search', { ...count, done: ++count.done });
      }
      await save(index, parts.length > 1 ? join(folder, `${number}`) : folder, number === 0);
    } finally {
      await pagefind.close();
    }
  }
  if (parts.length > 1) writeFileSync(join(folder, 'pagefind.js'), mergingModule(parts.length));
}

/** The searchable pages in groups. A site with none has its home page, since an index cannot be empty. */
function partsOf(site: string, maxText: number): string[][] {
  const parts: string[][] = [];
  let room = 0;
  for (const page of filesIn(site).filter((path) => path.endsWith('.html'))) {
    const html = readFileSync(page, 'latin1');
    if (!html.includes('data-pagefind-body')) continue;
    const { length } = html.replace(/<[^>]*>/g, '');
    if (length > room) {
      parts.push([]);
      room = maxText;
    }
    parts.at(-1)!.push(page);
    room -= length;
  }
  return parts.length > 0 ? parts : [[join(site, 'index.html')]];
}

async function save(
  index: pagefind.PagefindIndex,
  folder: string,
  withCode: boolean,
): Promise<void> {
  for (const { path, content } of orThrow(await index.getFiles()).files) {
    // The site has a search dialog of its own.
    if (/-ui\.|-highlight\./.test(path) || (!withCode && /^wasm\.|\.js$/.test(path))) continue;
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
}

/** Stands in for Pagefind's module, and brings in the other parts when its options are first set. */
function mergingModule(parts: number): string {
  return `import * as first from './0/pagefind.js';
export * from './0/pagefind.js';

const merged = [];

export async function options(given) {
  await first.options(given);
  for (let part = 1; part < ${parts}; part++)
    merged[part] ??= first.mergeIndex(new URL(part + '/', import.meta.url).pathname, given);
  await Promise.all(merged);
}
`;
}

function orThrow<Result extends { errors: string[] }>(result: Result): Result {
  if (result.errors.length > 0) throw new Error(`Pagefind failed: ${result.errors.join('; ')}`);
  return result;
}
