import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { AstroIntegration } from 'astro';
import type { HotPayload } from 'vite';
import { FileError } from '../../playground/headless/text-file';
import { CONFIG_FILE } from '../build/config-file';
import type { SiteSettings } from '../build/settings';
import { startedIn, unwrapped, withShortPaths } from './explain';

/** Has the dev server show a mistake in the author's files as a build does, with no stack. */
export function plainMistakes({ logs, docs, content }: SiteSettings): AstroIntegration {
  const isAuthors = (problem: string): boolean =>
    [logs, docs, content, join(startedIn, CONFIG_FILE)].some((path) => problem.startsWith(path));
  return {
    name: 'anchor:plain-mistakes',
    hooks: {
      'astro:config:setup': ({ logger: { options } }) => {
        const { dest } = options;
        options.dest = {
          write(event) {
            // Astro warns of each wrong address, in terms of our own pages.
            if (event.label === 'router' && event.level === 'warn') return true;
            const text = unwrapped(stripVTControlCharacters(event.message));
            const [problem] = text.split(/\n +(?:Hint|Stack trace):/);
            if (!isAuthors(problem)) return dest.write(event);
            console.error(withShortPaths(problem));
            return true;
          },
        };
      },
      // What is sent here covers the page.
      'astro:server:setup': ({ server: { hot } }) => {
        const send = hot.send.bind(hot) as (...message: unknown[]) => void;
        hot.send = (payload: HotPayload | string, ...rest: unknown[]) => {
          const error = typeof payload === 'object' && payload.type === 'error' && payload.err;
          if (error && (error.name === FileError.name || isAuthors(error.message)))
            Object.assign(error, { message: withShortPaths(error.message), stack: '', loc: {} });
          send(payload, ...rest);
        };
      },
    },
  };
}
