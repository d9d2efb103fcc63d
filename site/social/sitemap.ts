import { writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { filesIn } from '../build/files';
import type { SiteSettings } from '../build/settings';
import { publicUrl } from './address';
import { element, XML_DECLARATION } from './xml';

const INDEX = 'index.html';
/** The bare player for other sites' frames, which is empty without a link. */
const UNLISTED = `embed/${INDEX}`;

/** Adds a sitemap of every page in a built site. */
export function writeSitemap(site: string, settings: SiteSettings): void {
  const pages = filesIn(site)
    .map((path) => relative(site, path).split(sep))
    .filter((parts) => parts.at(-1) === INDEX && parts.join('/') !== UNLISTED)
    .map((parts) => publicUrl(settings, parts.join('/').slice(0, -INDEX.length)))
    .sort();
  const lines = [
    XML_DECLARATION,
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...pages.map((url) => `<url>${element('loc', url)}</url>`),
    '</urlset>\n',
  ];
  writeFileSync(join(site, 'sitemap.xml'), lines.join('\n'));
}
