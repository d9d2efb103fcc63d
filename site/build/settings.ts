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
    base: z.string(),
    featured: z.string(),
    logs: z.string(),
    docs: z.string(),
    content: z.string(),
  }),
);

type Config = z.infer<typeof configSchema>;

/** One author's site. Folders are absolute, and need not exist. */
export interface SiteSettings extends Required<Omit<Config, 'featured'>> {
  /** The project that the home page opens on, such as `games/mini-looper`. */
  featured?: string;
  /** Where this package is installed. */
  packageRoot: string;
}

/** Reads the config in an author's folder, if there is one. Flags win over it. */
export function loadSettings(
  folder: string,
  flags: Pick<Config, 'logs' | 'base'> = {},
): SiteSettings {
  const path = join(folder, CONFIG_FILE);
  const config: Config = existsSync(path) ? readJson(path, configSchema) : {};
  const contentFolder = (usual: string, given: string | undefined): string => {
    const found = resolve(folder, given ?? usual);
    if (given !== undefined && !statSync(found, { throwIfNoEntry: false })?.isDirectory()) {
      throw new FileError(given, `there is no such folder to take the ${usual} from`);
    }
    return existsSync(found) ? realpathSync(found) : found;
  };
  const title = config.title ?? 'Devlog';
  return {
    title,
    headline: config.headline ?? title,
    description: config.description ?? 'Logs with examples that run in the page.',
    base: normalBase(flags.base ?? config.base ?? '/'),
    featured: config.featured,
    logs: contentFolder('logs', flags.logs ?? config.logs),
    docs: contentFolder('docs', config.docs),
    content: contentFolder('content', config.content),
    packageRoot: dirname(createRequire(import.meta.url).resolve('anchor-playground/package.json')),
  };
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
