import { expect, test } from 'vitest';
import { findBrowser } from './find-browser';

function machine({ files = [], env = {}, isRoot = false, installs = {} }) {
  const commands = [];
  const run = (command) => {
    commands.push(command);
    const key = Object.keys(installs).find((word) => command.includes(word));
    if (key) files.push(installs[key]);
    return key !== undefined;
  };
  const exists = (path) => files.includes(path);
  return {
    env: { PATH: '/bin', ...env },
    isRoot,
    exists,
    cachedPath: () => '/cache',
    run,
    commands,
  };
}

test('the variable comes first, then the cache, then PATH', () => {
  const files = ['/mine', '/cache', '/bin/chromium'];
  expect(findBrowser(machine({ files, env: { ANCHOR_BROWSER: '/mine' } }))).toBe('/mine');
  expect(findBrowser(machine({ files }))).toBe('/cache');
  expect(findBrowser(machine({ files: ['/bin/chromium'] }))).toBe('/bin/chromium');
});

test('on PATH the headless shell comes before the whole browser', () => {
  const files = ['/bin/chromium', '/bin/chromium-headless-shell'];
  expect(findBrowser(machine({ files }))).toBe('/bin/chromium-headless-shell');
});

test("with none of those it downloads one, and failing that root installs Debian's", () => {
  const both = { playwright: '/cache', apt: '/bin/chromium' };
  expect(findBrowser(machine({ isRoot: true, installs: both }))).toBe('/cache');
  expect(findBrowser(machine({ isRoot: true, installs: { apt: '/bin/chromium' } }))).toBe(
    '/bin/chromium',
  );
});

test('anyone else is told what to install', () => {
  const user = machine({ installs: { apt: '/bin/chromium' } });
  expect(() => findBrowser(user)).toThrow(/apt-get install chromium.*ANCHOR_BROWSER/);
  expect(user.commands.join()).not.toContain('apt-get');
});
