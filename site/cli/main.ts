#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, InvalidArgumentError, Option } from 'commander';
import { explain } from './explain';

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

const examples = (...commands: string[]): string =>
  ['\nExamples:', ...commands.map((command) => `  anchor ${command}`)].join('\n');

const logsOption = new Option(
  '--logs <dir>',
  "take the logs from this folder, and not the config's",
);
const baseOption = new Option(
  '--base <path>',
  'the path that the site will be served under, such as /my-site/',
);
const addressOption = new Option(
  '--address <url>',
  'where the site will be, for its feed, sitemap and social cards',
);
const portOption = new Option('--port <n>', 'the port to serve on, if it is free')
  .env('PORT')
  .default(4321)
  .argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
    throw new InvalidArgumentError('It must be a whole number, up to 65535.');
  });

const { version } = createRequire(import.meta.url)('anchor-playground/package.json') as {
  version: string;
};

const program = new Command('anchor')
  .description('Runs Anchor games, and publishes logs with them inside.')
  .version(version)
  .showHelpAfterError('Add --help to see what it takes.')
  .addHelpText('after', examples('new my-devlog', 'import session.jsonl', 'dev', 'build --help'));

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
  .addHelpText('after', examples('run content/games/catch --ticks 1200', 'run sketch.ts --seed 7'))
  .action(async (path, options) => (await import('./run-command')).run(path, options));

program
  .command('link')
  .description("print a project's share link, from the # on")
  .argument('<path>', 'a script, project folder or zip')
  .addHelpText('after', examples('link content/games/catch'))
  .action(async (path) => (await projects()).link(path));

program
  .command('export')
  .description('write a game as one HTML file that plays offline, or as a zip of its folder')
  .argument('<path>', 'a script, project folder or zip')
  .option('--out <file>', "an .html or .zip file (default: the project's title, with .html)")
  .addHelpText(
    'after',
    examples('export content/games/catch', 'export content/games/catch --out catch.zip'),
  )
  .action(async (path, options) => (await import('./export-command')).exportTo(path, options));

program
  .command('import')
  .description('write transcripts as editable Markdown logs, with secrets masked')
  .argument(
    '<files...>',
    'Claude Code, Codex or Cursor .jsonl, Markdown or text, or folders of them',
  )
  .option('--out <dir>', "where to write the logs (default: the config's logs folder)")
  .addHelpText(
    'after',
    examples('import session.jsonl', 'import ~/.claude/projects/my-game --out logs/my-game'),
  )
  .action(async (files, options) => (await import('./import-command')).importLogs(files, options));

program
  .command('new')
  .description('start a site of your own. It never overwrites a file')
  .argument('<dir>', 'a folder, which is made if need be')
  .option('--title <text>', "the site's name (default: the folder's)")
  .addOption(addressOption)
  .addOption(baseOption)
  .addHelpText(
    'after',
    examples('new my-devlog', 'new . --title "Kite Diaries" --address https://example.com/kites/'),
  )
  .action(async (folder, options) => (await import('./new-command')).newSite(folder, options));

program
  .command('dev')
  .description('serve the site with live reload. Search needs a build')
  .addOption(logsOption)
  .addOption(baseOption)
  .addOption(portOption)
  .addHelpText('after', examples('dev', 'dev --port 8080'))
  .action(async (options) => (await import('./dev-command')).dev(options));

program
  .command('build')
  .description('build the static site, with its search index')
  .addOption(logsOption)
  .option('--out <dir>', 'where to put the site', 'dist')
  .addOption(baseOption)
  .addOption(addressOption)
  .option('--serve', 'then serve it on localhost')
  .addOption(portOption)
  .addHelpText(
    'after',
    examples(
      'build --serve',
      'build --logs my-logs --out public --address https://example.com/kites/',
    ),
  )
  .action(async (options) => (await import('./build-command')).build(options));

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  console.error(explain(error));
  process.exitCode = 1;
}
