import { rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { serveSite } from './serve';

test('an address with no page gets the 404 page, inside the base path or not', async () => {
  const folder = folderWith({ 'index.html': 'home', '404.html': 'lost' });
  const { server, url } = await serveSite(folder, '/kites/', 0);
  onTestFinished(() => server.close().closeAllConnections());
  const get = async (path) => {
    const response = await fetch(new URL(path, url));
    return `${response.status} ${await response.text()}`;
  };
  expect(await Promise.all(['/', 'no/such/', '/rope/'].map(get))).toEqual([
    '200 home',
    '404 lost',
    '404 lost',
  ]);
  // As during another build.
  rmSync(`${folder}/404.html`);
  expect(await get('gone/')).toBe('404 ');
});
