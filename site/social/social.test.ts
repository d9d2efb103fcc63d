// Every site and log in this file is made up.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { loadSettings } from '../build/settings';
import { listLogs } from '../logs/catalogue';
import { cardPng } from './card';
import { feedXml } from './feed';
import { writeSitemap } from './sitemap';
import { Typeface } from './typeface';

const siteWith = (config, files = {}, flags = {}) =>
  loadSettings(folderWith({ 'anchor.config.json': JSON.stringify(config), ...files }), flags);

test.each([
  [{}, {}, '/'],
  [{ address: 'example.com' }, {}, 'https://example.com/'],
  [{ address: 'HTTP://Example.com/kites' }, {}, 'http://example.com/kites/'],
  [{ address: 'https://example.com', base: 'kites' }, {}, 'https://example.com/kites/'],
  [{ address: 'https://example.com/kites/', base: '/kites/' }, {}, 'https://example.com/kites/'],
  [{ base: 'kites' }, { address: 'https://example.com/rope/' }, 'https://example.com/rope/'],
  [{ address: 'https://example.com/kites/' }, { base: '/' }, 'https://example.com/'],
])('the config %j with the flags %j puts the site at %s', (config, flags, url) => {
  const { origin, base } = siteWith(config, {}, flags);
  expect(origin + base).toBe(url);
});

test('an address that is not one is refused', () => {
  expect(() => siteWith({ address: 'my site' })).toThrow(
    "anchor.config.json:1: a site's address is like",
  );
  expect(() => siteWith({ address: 'ftp://example.com' })).toThrow("a site's address is like");
});

test("the feed has each log's date, tags and full address, and its text stays text", () => {
  const settings = siteWith(
    { address: 'https://example.com/kites/' },
    {
      'logs/Açaí.md': 'Title: A & <b>\u0007\nDate: 2026-03-09\nTags: Rope\n\nIs 1 \\<2?',
      'logs/2026-03-10_21-05.md': '# Late',
      'logs/undated.txt': 'Undated',
      'logs/secret.md': 'Draft: true',
    },
  );
  const feed = feedXml(settings, listLogs(settings.logs));
  expect(feed).toContain(
    [
      '<title>A &amp; &lt;b&gt;</title>',
      '<link>https://example.com/kites/logs/a%C3%A7a%C3%AD/</link>',
      '<guid>https://example.com/kites/logs/a%C3%A7a%C3%AD/</guid>',
      '<description>Is 1 &amp;lt;2?</description>',
      '<pubDate>Mon, 09 Mar 2026 12:00:00 GMT</pubDate>',
      '<category>Rope</category>',
    ].join('\n'),
  );
  expect(feed).toContain('Tue, 10 Mar 2026 21:05:00 GMT');
  expect([feed.match(/<item>/g).length, feed.match(/<pubDate>/g).length]).toEqual([3, 2]);
});

test('the sitemap lists every page, and nothing else', () => {
  const site = folderWith({
    'index.html': '',
    'logs/é/index.html': '',
    '404.html': '',
    'a.js': '',
  });
  writeSitemap(site, siteWith({ address: 'https://example.com/kites/' }));
  expect(readFileSync(join(site, 'sitemap.xml'), 'utf8').match(/(?<=<loc>)[^<]+/g)).toEqual([
    'https://example.com/kites/',
    'https://example.com/kites/logs/%C3%A9/',
  ]);
});

test("a card shows its picture's pixels as squares, above its title", async () => {
  const data = Buffer.from([255, 0, 0, 255, 0, 0, 255, 255]);
  const folder = folderWith({ 'a.png': PNG.sync.write({ width: 2, height: 1, data }) });
  const draw = async (title) =>
    PNG.sync.read(
      Buffer.from(await cardPng({ kicker: '', title, picture: join(folder, 'a.png') })),
    );
  const card = await draw('<Kite> & rope');
  const at = (x, y) => [...card.data.subarray((y * 1200 + x) * 4).subarray(0, 3)];
  const white = (png) =>
    new Uint32Array(new Uint8Array(png.data).buffer).filter((it) => !~it).length;
  expect([card.width, card.height]).toEqual([1200, 630]);
  expect([at(595, 200), at(605, 200)]).toEqual([
    [255, 0, 0],
    [0, 0, 255],
  ]);
  expect(white(card)).toBeGreaterThan(2000);
  expect(white(await draw(''))).toBe(0);
});

test('a title is wrapped to fit, and one that the face cannot write is left off', () => {
  const face = new Typeface('ibm-plex-sans', 600, ['latin', 'cyrillic']);
  const { width } = face.set('kite and rope', 10);
  expect(face.wrap('kite and rope and tail', 10, width, 2)).toEqual(['kite and rope', 'and tail']);
  expect(face.wrap('kite and rope and tail', 10, width, 1)).toEqual(['kite and…']);
  const broken = face.wrap('w'.repeat(99), 10, width, 3);
  expect(broken.map((line) => face.set(line, 10).width <= width)).toEqual([true, true, true]);
  expect(face.writable('🪁 Змей\nkite')).toBe('Змей kite');
  expect(['凧 2', '6 ≠ 5'].map((title) => face.writable(title))).toEqual(['', '']);
});

test("a phone's photograph is upright on a card, whatever its file is called", async () => {
  // A JPEG with red on the left of blue, and an EXIF note to turn it clockwise.
  const photograph = Buffer.from(
    '/9j/4QAiRXhpZgAATU0AKgAAAAgAAQESAAMAAAABAAYAAAAAAAD/4AAQSkZJRgABAQAAAQABAAD/2wBDAAMCAgMCAgMDAwMEAwMEBQgFBQQEBQoHBwYIDAoMDAsKCwsNDhIQDQ4RDgsLEBYQERMUFRUVDA8XGBYUGBIUFRT/2wBDAQMEBAUEBQkFBQkUDQsNFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBT/wAARCAAIABADAREAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAABwj/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFQEBAQAAAAAAAAAAAAAAAAAACQf/xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oADAMBAAIRAxEAPwCdEMKmAjjB0f/Z',
    'base64',
  );
  const picture = join(folderWith({ 'a.png': photograph }), 'a.png');
  const { data } = PNG.sync.read(Buffer.from(await cardPng({ kicker: '', title: '', picture })));
  const isRed = (x, y) => data[(y * 1200 + x) * 4] > 200;
  expect([isRed(100, 20), isRed(1100, 20), isRed(100, 430)]).toEqual([true, true, false]);
});
