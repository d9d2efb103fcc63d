import type { SiteSettings } from '../build/settings';
import type { LogEntry } from '../logs/catalogue';
import { escapeHtml } from '../markdown/escape';
import { publicUrl } from './address';
import { element, XML_DECLARATION } from './xml';

/** The logs as RSS 2.0. Astro's package cannot be used, since it needs the site's address. */
export function feedXml(settings: SiteSettings, logs: LogEntry[]): string {
  const item = ({ slug, title, date, excerpt, tags }: LogEntry): string[] => {
    const link = publicUrl(settings, `logs/${slug}/`);
    return [
      '<item>',
      element('title', title),
      element('link', link),
      element('guid', link),
      // Feed readers take a description as HTML.
      element('description', escapeHtml(excerpt)),
      ...(date ? [element('pubDate', mailDate(date))] : []),
      ...tags.map((tag) => element('category', tag)),
      '</item>',
    ];
  };
  return [
    XML_DECLARATION,
    '<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel>',
    element('title', settings.title),
    element('link', publicUrl(settings)),
    element('description', settings.description),
    `<atom:link href="${publicUrl(settings, 'rss.xml')}" rel="self" type="application/rss+xml"/>`,
    ...logs.flatMap(item),
    '</channel></rss>\n',
  ].join('\n');
}

/** A log has no time zone. Noon in UTC is the same day nearly everywhere. */
function mailDate(date: string): string {
  const [year, month, day, hour = 12, minute = 0] = date.split(/\D/).map(Number);
  return new Date(Date.UTC(year, month - 1, day, hour, minute)).toUTCString();
}
