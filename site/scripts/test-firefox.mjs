// Checks replays, the main path and pixel ratios in Firefox: `npm run test:firefox`. Arguments go to Playwright.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const { env, platform } = process;

function onPath(...names) {
  const folders = (env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function giveUp(message) {
  console.error(message);
  process.exit(1);
}

const firefox = env.ANCHOR_FIREFOX ?? onPath('firefox-esr', 'firefox', 'firefox.exe');
if (!firefox) {
  giveUp(
    'These tests need Firefox. Install it (on Debian: sudo apt-get install firefox-esr), ' +
      'or set ANCHOR_FIREFOX to its path.',
  );
}
if (!existsSync(firefox)) giveUp(`ANCHOR_FIREFOX is ${firefox}, but there is no such file.`);

const needsDisplay = platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY;
if (needsDisplay && !onPath('xvfb-run')) {
  giveUp(
    'Firefox has WebGL2 only in a window, and there is no display. Install xvfb-run ' +
      '(on Debian: sudo apt-get install xvfb xauth).',
  );
}

const [command, ...args] = [
  ...(needsDisplay ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 2800x2000x24'] : []),
  process.execPath,
  'node_modules/@playwright/test/cli.js',
  'test',
  '--config=site/replays/testing/firefox.config.ts',
  ...process.argv.slice(2),
];
const options = { stdio: 'inherit', env: { ...env, ANCHOR_FIREFOX: firefox } };
process.exitCode = spawnSync(command, args, options).status ?? 1;
