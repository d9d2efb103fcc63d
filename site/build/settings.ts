import { existsSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import * as z from 'zod/mini';
import { FileError, readJson } from '../../playground/headless/text-file';

export const CONFIG_FILE = 'anchor.config.json';

const configSchema = z.partial(
  z.strictObject({
    title: z.string(),
    headline: z.string(),
    description: z.string(),
    address: z.string(),
    base: z.string(),
    featured: z.string(),
    logs: z.string(),
    docs: z.string(),
    content: z.string(),
  }),
);

type Config = z.infer<typeof configSchema>;

/** One author's site. Folders are absolute, and need not exist. */
export interface SiteSettings extends Required<Omit<Config, 'featured' | 'address'>> {
  /** The address before the base path, such as `https://example.com`. Empty if it is not known. */
  origin: string;
  /** The project that the home page opens on, such as `games/mini-looper`. */
  featured?: string;
  /** Where this package is installed. */
  packageRoot: string;
}

/** Reads the config in an author's folder, if there is one. Flags win over it. */
export function loadSettings(
  folder: string,
  flags: Pick<Config, 'logs' | 'base' | 'address'> = {},
): SiteSettings {
  const file = join(folder, CONFIG_FILE);
  const config: Config = existsSync(file) ? readJson(file, configSchema) : {};
  const contentFolder = (usual: string, given: string | undefined): string => {
    const found = resolve(folder, given ?? usual);
    if (given !== undefined && !statSync(found, { throwIfNoEntry: false })?.isDirectory()) {
      throw new FileError(given, `there is no such folder to take the ${usual} from`);
    }
    return existsSync(found) ? realpathSync(found) : found;
  };
  const address = parseAddress(flags.address ?? config.address);
  const path = address?.pathname === '/' ? undefined : address?.pathname;
  // A path in the address is the base path, unless one is given as directly.
  const base = flags.base ?? (flags.address ? (path ?? config.base) : (config.base ?? path));
  const title = config.title ?? 'Devlog';
  return {
    title,
    headline: config.headline ?? title,
    description: config.description ?? 'Logs with examples that run in the page.',
    origin: address?.origin ?? '',
    base: normalBase(base ?? '/'),
    featured: config.featured,
    logs: contentFolder('logs', flags.logs ?? config.logs),
    docs: contentFolder('docs', config.docs),
    content: contentFolder('content', config.content),
    packageRoot: packageRoot(),
  };
}

export function packageRoot(): string {
  return dirname(createRequire(import.meta.url).resolve('anchor-playground/package.json'));
}

function parseAddress(address: string | undefined): URL | undefined {
  if (!address) return undefined;
  const url = URL.parse(address.includes('://') ? address : `https://${address}`);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new FileError(address, "a site's address is like https://example.com/my-site/");
}

/** With a slash at each end. */
function normalBase(base: string): string {
  const parts = base.split('/').filter((part) => part !== '' && part !== '.');
  if (!parts.every((part) => /^[\w.~-]+$/.test(part) && part !== '..')) {
    const advice = 'a base path is like /my-site/, in unaccented letters, digits, dots and hyphens';
    throw new FileError(base, advice);
  }
  return `/${parts.map((part) => `${part}/`).join('')}`;
}
