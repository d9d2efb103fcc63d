import { existsSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { readConfig, settingError, type ConfigKey, type Setting } from './config-file';

/** One author's site. Folders are absolute, and need not exist. */
export interface SiteSettings extends Record<Exclude<ConfigKey, 'featured' | 'address'>, string> {
  /** The address before the base path, such as `https://example.com`. Empty if it is not known. */
  origin: string;
  /** The project that the home page opens on, such as `games/mini-looper`. */
  featured?: Setting;
  /** Where this package is installed. */
  packageRoot: string;
  /** Only `anchor dev` sets this. No config or flag can, so a build never has a draft. */
  showsDrafts?: boolean;
}

export type DraftSettings = Pick<SiteSettings, 'showsDrafts'>;

export type SiteFlags = Partial<Record<'logs' | 'base' | 'address', string>>;

/** Reads the config in an author's folder, if there is one. Flags win over it. */
export function loadSettings(folder: string, flags: SiteFlags = {}): SiteSettings {
  const config = readConfig(folder);
  const flag = (name: keyof SiteFlags): Setting | undefined => {
    const value = flags[name];
    return value === undefined ? undefined : { value, source: value };
  };
  const contentFolder = (usual: string, given: Setting | undefined): string => {
    const found = resolve(folder, given?.value ?? usual);
    if (given && !statSync(found, { throwIfNoEntry: false })?.isDirectory())
      throw settingError(given, `there is no such folder to take the ${usual} from`);
    return existsSync(found) ? realpathSync(found) : found;
  };
  const address = parseAddress(flag('address') ?? config.address);
  const path = address?.path;
  // A new site's config has a blank for each.
  const written = config.base?.value ? config.base : undefined;
  // A path in the address is the base path, unless one is given as directly.
  const base = flag('base') ?? (flags.address ? (path ?? written) : (written ?? path));
  const title = config.title?.value || 'Devlog';
  return {
    title,
    headline: config.headline?.value || title,
    description: config.description?.value ?? 'Logs with examples that run in the page.',
    credits: config.credits?.value ?? '',
    origin: address?.origin ?? '',
    base: base ? normalBase(base) : '/',
    featured: config.featured?.value ? config.featured : undefined,
    logs: contentFolder('logs', flag('logs') ?? config.logs),
    docs: contentFolder('docs', config.docs),
    content: contentFolder('content', config.content),
    packageRoot: packageRoot(),
  };
}

export function packageRoot(): string {
  return dirname(createRequire(import.meta.url).resolve('anchor-playground/package.json'));
}

function parseAddress(address?: Setting): { origin: string; path?: Setting } | undefined {
  if (!address?.value) return undefined;
  const { value } = address;
  const url = URL.parse(value.includes('://') ? value : `https://${value}`);
  if (!url || !/^https?:$/.test(url.protocol))
    throw settingError(address, "a site's address is like https://example.com/my-site/");
  const { origin, pathname } = url;
  return { origin, path: pathname === '/' ? undefined : { ...address, value: pathname } };
}

/** With a slash at each end. */
function normalBase(base: Setting): string {
  const parts = base.value.split('/').filter((part) => part !== '' && part !== '.');
  if (!parts.every((part) => /^[\w.~-]+$/.test(part) && part !== '..')) {
    const advice = 'a base path is like /my-site/, in unaccented letters, digits, dots and hyphens';
    throw settingError(base, advice);
  }
  return `/${parts.map((part) => `${part}/`).join('')}`;
}
