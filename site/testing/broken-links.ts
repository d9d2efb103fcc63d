import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { filesIn } from '../build/files';

const ORIGIN = 'https://site.invalid';
const TAG = /<[a-z][\w-]*(?:"[^"]*"|'[^']*'|[^>"'])*>/g;
const ATTRIBUTE = /\s([\w-]+)=(?:"([^"]*)"|'([^']*)')/g;

/** Every link, anchor, picture, script, font or symbol of a built site that leads nowhere. */
export function brokenLinks(folder: string, base: string): string[] {
  const files = new Map(
    filesIn(folder).map((path) => {
      const address = base + relative(folder, path).split(sep).join('/');
      return [address.replace(/(?<=\/)index\.html$/, ''), scan(path)];
    }),
  );
  return [...files].flatMap(([address, { ids, links }]) => {
    const broken = [...new Set(links)].filter((link) => {
      const { origin, pathname, hash } = new URL(link, ORIGIN + address);
      if (origin !== ORIGIN) return false;
      const target = files.get(decodeURIComponent(pathname));
      // The playground's is a project, not an anchor.
      const anchored = hash !== '' && pathname !== `${base}playground/`;
      return !target || (anchored && !target.ids.includes(decodeURIComponent(hash.slice(1))));
    });
    const repeated = ids.filter((id, index) => ids.indexOf(id) !== index);
    return [
      ...broken.map((link) => `${address} links to ${link}`),
      ...repeated.map((id) => `${address} has #${id} twice`),
    ];
  });
}

function scan(path: string): { ids: string[]; links: string[] } {
  const text = () => readFileSync(path, 'utf8');
  if (path.endsWith('symbols.json'))
    return { ids: [], links: JSON.parse(text()).map(({ url }) => url) };
  if (path.endsWith('.css'))
    return { ids: [], links: text().match(/(?<=url\(["']?)[^"')]+/g) ?? [] };
  const tags = path.endsWith('.html') ? (text().match(TAG) ?? []) : [];
  const attributes = tags.flatMap((tag) => [...tag.matchAll(ATTRIBUTE)]);
  const valuesOf = (...names) =>
    attributes.filter(([, name]) => names.includes(name)).map(([, , a, b]) => a ?? b);
  return { ids: valuesOf('id'), links: valuesOf('href', 'src') };
}
