import { sep } from 'node:path';
import { FileError } from '../../playground/headless/text-file';

type Failure = NodeJS.ErrnoException & { loc?: { file?: string; line?: number } };

/** Taken at once, since Astro has to run in another folder. */
export const startedIn = process.cwd();

/** A mistake in the author's files is one line. Anything else is our fault, and keeps its stack. */
export function explain(error: unknown): unknown {
  const { name, syscall, message, loc } = error as Failure;
  // By name, since Astro's pages have their own copy of the class. Node's file errors name the file.
  if (name === FileError.name || syscall) return withShortPaths(unwrapped(message));
  if (!/\.mdx?$/.test(loc?.file ?? '')) return error;
  const [problem] = message.replace(/^\[.*?\] /, '').split('\n');
  return withShortPaths(loc?.line ? `${loc.file}:${loc.line}: ${problem}` : problem);
}

/** Gives paths from the folder where the command was typed. */
export function withShortPaths(text: string): string {
  return text.replaceAll(startedIn + sep, '');
}

/** Without the line that Astro puts before a mistake in a `.md` page. */
export function unwrapped(message: string): string {
  return message.replace(/^.*Failed to parse Markdown file .*\n/, '');
}

/** Astro prints a mistake in a `.md` page, stack and all, before it throws it on to us. */
export function silenceEarlyReports(): void {
  const print = console.error;
  console.error = (...values: unknown[]) => {
    if (!(values[0] instanceof Error && values[0].name === FileError.name)) print(...values);
  };
}
