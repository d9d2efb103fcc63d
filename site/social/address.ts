import type { SiteSettings } from '../build/settings';

/** A path below the base, as others must write it: in full, if the site's address is known. */
export function publicUrl(
  { origin, base }: Pick<SiteSettings, 'origin' | 'base'>,
  path = '',
): string {
  return origin + base + path.split('/').map(encodeURIComponent).join('/');
}
