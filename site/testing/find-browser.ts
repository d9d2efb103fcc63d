import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** Chromium without the browser's own windows, which take a third of the tests' time. */
const SHELL = 'chromium-headless-shell';
const NAMES = [
  SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const realMachine = {
  env: process.env,
  isRoot: process.getuid?.() === 0,
  exists: existsSync,
  cachedPath: () => chromium.executablePath(),
  run(command: string) {
    console.error(`Looking for a browser: ${command}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    return (
      spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env, timeout: 300_000 }).status ===
      0
    );
  },
};

/** The path of a Chromium for the tests, installing one if there is none. */
export function findBrowser({ env, isRoot, exists, cachedPath, run } = realMachine): string {
  if (env.ANCHOR_BROWSER) {
    if (exists(env.ANCHOR_BROWSER)) return env.ANCHOR_BROWSER;
    throw new Error(`ANCHOR_BROWSER is ${env.ANCHOR_BROWSER}, but there is no such file.`);
  }
  const inCache = () => [cachedPath()].find((path) => exists(path));
  const onPath = () =>
    NAMES.flatMap((name) => (env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
      .flatMap((path) => [path, `${path}.exe`])
      .find((path) => exists(path));

  // Root can also install the libraries that a downloaded browser needs.
  const download = 'npx playwright install --no-shell chromium';
  const addLibraries = () => !isRoot || run('npx playwright install-deps chromium');
  const found =
    inCache() ||
    onPath() ||
    (run(download) && addLibraries() && inCache()) ||
    (isRoot && run(`apt-get update -qq && apt-get install -y -qq ${SHELL}`) && onPath());
  if (found) return found;
  throw new Error(
    `The browser tests need Chromium. Install it (on Debian: sudo apt-get install ${SHELL}), ` +
      'or set ANCHOR_BROWSER to the path of Chromium or Chrome.',
  );
}
