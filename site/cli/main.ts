#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { FileError } from '../../playground/headless/text-file';

process.env.ASTRO_TELEMETRY_DISABLED = '1';
process.env.ASTRO_DISABLE_UPDATE_CHECK = 'true';

const wholeNumber =
  (least: number) =>
  (text: string): number => {
    const value = /^-?\d+$/.test(text) ? Number(text) : NaN;
    if (Number.isSafeInteger(value) && value >= least) return value;
    throw new InvalidArgumentError(`It must be a whole number${least === 0 ? ', 0 or more' : ''}.`);
  };

// Each command is imported when it is called, so that `anchor run` does not wait for Astro.
const projects = (): Promise<typeof import('./project-commands')> => import('./project-commands');
const sites = (): Promise<typeof import('./site-commands')> => import('./site-commands');

const program = new Command('anchor').description(
  'Runs Anchor games, and publishes logs with them inside.',
);

program
  .command('run')
  .description(
    'run a script or project folder headless, check its replay, and print its console and last hash',
  )
  .argument('<path>', 'a local script, folder or zip that you trust: this is not a sandbox')
  .option(
    '--ticks <n>',
    "how many ticks to run, at 120 a second (default: the replay's length, or 600)",
    wholeNumber(0),
  )
  .option(
    '--seed <s>',
    "use this seed, and not the project's or its replay's",
    wholeNumber(-Infinity),
  )
  .option('--replay <file>', "play this .replay file, and not the project's own")
  .option('--no-replay', 'run with no input, and check nothing')
  .addOption(
    new Option('--accept', "write this run's hashes into the replay file").conflicts('ticks'),
  )
  .action(async (path, options) => (await import('./run-command')).run(path, options));

program
  .command('link')
  .description("print a project's share link, from the # on")
  .argument('<path>', 'a script, project folder or zip')
  .action(async (path) => (await projects()).link(path));

program
  .command('export')
  .description('write a game as one HTML file that plays offline, or as a zip of its folder')
  .argument('<path>', 'a script, project folder or zip')
  .option('--out <file>', "an .html or .zip file (default: the project's title, with .html)")
  .action(async (path, options) => (await import('./export-command')).exportTo(path, options));

program
  .command('import')
  .description('write transcripts as editable Markdown logs, with secrets masked')
  .argument(
    '<files...>',
    'Claude Code, Codex or Cursor .jsonl, Markdown or text, or folders of them',
  )
  .option('--out <dir>', "where to write the logs (default: the config's logs folder)")
  .action(async (files, options) => (await import('./import-command')).importLogs(files, options));

program
  .command('build')
  .description('build the static site, with its search index')
  .option('--logs <dir>', "take the logs from this folder, and not the config's")
  .option('--out <dir>', 'where to put the site', 'dist')
  .option('--base <path>', 'the path that the site will be served under, such as /my-site/')
  .option('--address <url>', 'where the site will be, for its feed, sitemap and social cards')
  .option('--serve', 'then serve it on localhost, on the port in PORT or 4321')
  .action(async (options) => (await sites()).build(options));

program
  .command('dev')
  .description('serve the site with live reload, but without search')
  .action(async () => (await sites()).dev());

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  console.error(explain(error as Failure));
  process.exitCode = 1;
}

type Failure = NodeJS.ErrnoException & { loc?: { file?: string; line?: number } };

/** A mistake in the author's files is one line. Anything else is our fault, and keeps its stack. */
function explain(error: Failure): unknown {
  const { name, syscall, message, loc } = error;
  // By name, since Astro's pages have their own copy of the class. Node's file errors name the file.
  if (name === FileError.name || syscall) return message;
  if (!/\.mdx?$/.test(loc?.file ?? '')) return error;
  const [problem] = message.replace(/^\[.*?\] /, '').split('\n');
  return loc?.line ? `${loc.file}:${loc.line}: ${problem}` : problem;
}
