import { expect, test } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { brokenLinks } from './broken-links';

test('it finds missing pages, anchors, pictures and fonts, and links that forget the base', () => {
  const site = folderWith({
    'index.html': `<a href="/b/a/#Kite.fly">a</a> <a href="https://example.com/x">b</a> href="/text/"
      <a title="a > b" href="/b/gone/">c</a> <a href="a/#gone">d</a> <a href="/a/">e</a>
      <img src="/b/a.png"> <img src="/b/gone.png">`,
    'a/index.html': '<h2 id="Kite.fly"></h2><p id="x"></p><p id="x"></p>',
    'a.png': '',
    'site.css': '@font-face { src: url(/b/gone.woff2) }',
    'symbols.json': '[{ "url": "/b/a/#Kite.fly" }, { "url": "/b/a/#Kite.gone" }]',
  });
  expect(brokenLinks(site, '/b/')).toEqual([
    '/b/a/ has #x twice',
    '/b/ links to /b/gone/',
    '/b/ links to a/#gone',
    '/b/ links to /a/',
    '/b/ links to /b/gone.png',
    '/b/site.css links to /b/gone.woff2',
    '/b/symbols.json links to /b/a/#Kite.gone',
  ]);
});
