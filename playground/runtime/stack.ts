import type { SourceLocation } from '../compiler/program';

const SCHEME = 'anchor-project:///';
export const MAX_FRAMES = 12;

/** What a script is called in stack traces. It has no space, bracket or colon to confuse a parser. */
export function sourceUrl(file: string): string {
  const escape = (mark: string): string => `%${mark.charCodeAt(0).toString(16)}`;
  return SCHEME + encodeURI(file).replace(/[():'@]/g, escape);
}

/**
 * The project's lines in a stack trace. `fileOfUrl` knows the addresses that scripts go by. Every
 * browser ends a frame with `url:line:column`, after `at `, `(` or `@`.
 */
export function parseStack(
  stack: string,
  fileOfUrl: ReadonlyMap<string, string>,
): SourceLocation[] {
  const frames = stack.matchAll(/(?:^|[\s(@])([^\s(@]+):(\d+):\d+\)?$/gm);
  return [...frames]
    .flatMap(([, url, line]) => {
      const file = fileOfUrl.get(url);
      return file === undefined ? [] : [{ file, line: Number(line) }];
    })
    .slice(0, MAX_FRAMES);
}
