import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../testing/cli';

/** Runs commands in a folder, as its author would. */
export function shellIn(folder: string) {
  // What `npm test` puts in the environment would point npm back at this checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(local_)?prefix/.test(name)),
  );
  const run = (command, ...args) =>
    execFileSync(command, args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });
  return {
    run,
    anchor: (...args) => run('npx', '--no', '--', 'anchor', ...args),
    install: (...args) => run('npm', 'install', '--prefer-offline', '--no-audit', ...args),
    pack: () =>
      `./${JSON.parse(run('npm', 'pack', root, '--ignore-scripts', '--json'))[0].filename}`,
  };
}

/** Checks the manual's own recipes for a page and for a script, against the types as they are installed. */
export function checkTypes(folder: string) {
  const recipe = /```json\n([^`]*)```/.exec(readFileSync(join(root, 'docs/embedding.mdx'), 'utf8'));
  const typed = {
    'script/tsconfig.json': recipe[1],
    'script/main.ts': "an.layer('a').image(emoji('frog'), length(3, 4), 0);",
    'page.mts': `import { an, start } from 'anchor-playground/engine';
      (await start(document.createElement('canvas'), () => an.timer.cancel('a'))).pause();
      // @ts-expect-error If the types were lost, this would pass.
      an.layer(7);`,
  };
  mkdirSync(join(folder, 'script'));
  for (const [name, text] of Object.entries(typed)) writeFileSync(join(folder, name), text);
  const tsc = (args) =>
    shellIn(folder).run('node', 'node_modules/typescript/bin/tsc', ...args.split(' '));
  tsc('--project script');
  tsc('page.mts --strict --noEmit --module nodenext --types anchor-playground/engine');
}

/** A made-up session, as Claude Code records one. */
export const TRANSCRIPT = [
  ['user', 'Why does the rope in /home/wren/kites stretch?'],
  ['assistant', 'Its links have too little mass.'],
]
  .map(([type, content], at) =>
    JSON.stringify({
      type,
      uuid: `${at}`,
      timestamp: '2026-03-09T12:00:00Z',
      message: { role: type, content },
    }),
  )
  .join('\n');
