import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { serve } from '../testing/build-sites';
import { indexForSearch } from './search-index';

test('a site that is indexed in parts is searched as one, under its base path', async ({
  page,
}) => {
  const host = mkdtempSync(join(tmpdir(), 'anchor-index-'));
  const site = join(host, 'kites');
  for (const [name, scope] of Object.entries({ box: 'logs', delta: 'guides', sled: 'logs' })) {
    mkdirSync(join(site, name), { recursive: true });
    const body = `<p data-pagefind-body data-pagefind-filter="scope:${scope}">A ${name} kite</p>`;
    writeFileSync(join(site, name, 'index.html'), `<html lang="en"><body>${body}</body></html>`);
  }
  await indexForSearch(site, () => {}, 1);
  expect(readdirSync(join(site, 'pagefind'))).toEqual(['0', '1', '2', 'pagefind.js']);

  const server = await serve(host);
  const search = (query, filters = {}) =>
    page.evaluate(
      async ([query, filters]) => {
        const pagefind = await import('/kites/pagefind/pagefind.js');
        await pagefind.options({ baseUrl: '/kites/' });
        const { results } = await pagefind.search(query, { filters });
        return (await Promise.all(results.map(async ({ data }) => (await data()).url))).sort();
      },
      [query, filters],
    );
  try {
    await page.goto(`${server.url}kites/box/`);
    expect(await search('kite')).toEqual(['/kites/box/', '/kites/delta/', '/kites/sled/']);
    expect(await search('sled')).toEqual(['/kites/sled/']);
    expect(await search('kite', { scope: 'guides' })).toEqual(['/kites/delta/']);
  } finally {
    server.close();
    rmSync(host, { recursive: true });
  }
});
