import { readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { measureImage } from '../../engine/graphics/measure-image';
import { digest } from '../build/digest';
import { isInside } from '../build/files';
import { imageType } from '../build/pictures';
import type { SiteSettings } from '../build/settings';
import { escapeHtml } from './escape';

const DATA = /^data:image\/(?:png|jpeg|gif|webp);base64,(?=[\w+/=%-]*$)/i;
/** A larger file would hold up the text after it, so it gets an address of its own. */
const MAX_INLINE_BYTES = 4096;

/** The pictures of one log, as HTML that has their size, so that nothing moves when they load. */
export class LogImages {
  /** The files that the site must serve for those shown so far, by their names below `/logs/images/`. */
  readonly files = new Map<string, string>();

  constructor(private readonly settings: Pick<SiteSettings, 'base' | 'logs'>) {}

  /** Undefined unless `source` holds a picture, or `file`, which it names, is one in the logs folder. */
  html(source: string, file: string, alt: string, title?: string): string | undefined {
    const data = DATA.exec(source);
    const type = imageType(file);
    const isFile = type && isInside(this.settings.logs, file) && statSync(file).isFile();
    if (!data && !isFile) return undefined;
    const bytes = data ? Buffer.from(source.slice(data[0].length), 'base64') : readFileSync(file);
    const size = measureImage(bytes);
    const address = data ? source : this.#address(file, type!, bytes);
    return [
      `<img src="${escapeHtml(address)}" alt="${escapeHtml(alt)}"`,
      title ? ` title="${escapeHtml(title)}"` : '',
      size ? ` width="${size.width}" height="${size.height}" loading="lazy"` : '',
      '>',
    ].join('');
  }

  #address(file: string, type: string, bytes: Buffer): string {
    // Opened at an address of the site, an SVG could run a script.
    if (bytes.length <= MAX_INLINE_BYTES || type === 'image/svg+xml')
      return `data:${type};base64,${bytes.toString('base64')}`;
    const name = digest([bytes]) + extname(file).toLowerCase();
    this.files.set(name, file);
    return `${this.settings.base}logs/images/${name}`;
  }
}
