import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { encodeLink } from '../../playground/project/link';
import { ProjectError } from '../../playground/project/project';
import { decodeZip, encodeZip } from '../../playground/project/zip';
import { noteRecordedWith } from '../../playground/replay/provenance';
import { writeReplayFile } from '../../playground/replay/replay-file';
import { makeLink } from '../../playground/sharing/make-link';
import { openLink } from '../../playground/sharing/open-link';
import { folderWith } from '../../playground/testing/folder';
import { keyboardPlay, madeUpReplay } from '../../playground/testing/human-input';
import { catalogue } from './catalogue';

/** Short links to these have been released, so they must open for good. Add to them, and never take away. */
const RELEASED = {
  games: 'mini-looper orblike',
  examples: `actions animation blast-query bloom camera-follow chimes combos distance-field
    easings emoji flocking fonts gamepads glow gradients ground-check hinge-motors
    hit-events hit-stop input-actions jukebox jump-arc level-file links lua-conker
    lua-entities lua-layers lua-physics lua-steering lua-train mesh mouse-joint noise
    object-tree outline-and-shadow painting parallax passing-siren pause-menu
    physics-overlay pickup-magnet pointer poisson-disc raw-pixels raycasts rebinding
    rect-cutting screen-shake seekers sensor-zones shadow-casting shapes shimmer shop
    slow-motion smoothing song sound-effects spring-net springs stencil synthesiser
    text-effects timer-kinds tint-and-flash touch-stick trails transforms triangulation
    tweens water widgets`,
};

test('every released short link still names a project, and games come first', () => {
  const ids = catalogue({ content: 'content', base: '/' }).map(({ entry }) => entry.id);
  const released = Object.entries(RELEASED).flatMap(([kind, names]) =>
    names.split(/\s+/).map((name) => `${kind}/${name}`),
  );
  expect(released.filter((id) => !ids.includes(id))).toEqual([]);
  expect(ids.slice(0, 2)).toEqual(released.slice(0, 2));
});

const base = '/blog/';
const runOf = (seconds) => madeUpReplay(keyboardPlay(seconds), seconds);
let kite;

beforeEach(() => {
  const content = folderWith({
    'games/Pipa Açu/main.ts': '1;',
    'games/Pipa Açu/z.ts': '',
    'games/Pipa Açu/demo.replay': writeReplayFile({ ...runOf(1), moment: undefined }),
    'games/Pipa Açu/a.png': new Uint8Array([1]),
    'games/Pipa Açu/project.json': '{ "description": "Fly.", "tuning": { "b": 1, "a": 2 } }',
  });
  const [{ entry, project }] = catalogue({ content, base });
  kite = project;
  const served = {
    [`${base}catalogue.json`]: JSON.stringify([entry]),
    [entry.source]: encodeLink(project),
  };
  vi.stubGlobal('document', { querySelector: () => null });
  vi.stubGlobal('fetch', async (url) => new Response(served[url]));
});
afterEach(() => vi.unstubAllGlobals());

test("an author's game gets a short link for as long as it holds the same", async () => {
  const rezipped = { ...decodeZip(encodeZip(kite), 'x.zip'), tuning: { a: 2, b: 1 } };
  for (const same of [kite, rezipped]) {
    expect(await makeLink(same, base)).toEqual({ fragment: '#games/pipa-açu', short: true });
  }
  for (const change of [
    { title: 'Mine' },
    { replay: undefined },
    { seed: 2, replay: runOf(2) },
    { tuning: { a: 2 } },
  ]) {
    const { fragment } = await makeLink({ ...kite, ...change }, base);
    expect(await openLink(fragment, base)).toEqual({ ...kite, ...change });
  }
});

test('a link to a game that now runs differently holds its demonstration without the hashes', async () => {
  noteRecordedWith(kite.replay, kite);
  const replay = { ...kite.replay, hashes: [] };
  for (const change of [
    { seed: 2 },
    { files: { ...kite.files, 'main.ts': '2;' } },
    { assets: { 'a.png': new Uint8Array([2]) } },
  ]) {
    const { fragment } = await makeLink({ ...kite, ...change }, base);
    expect(await openLink(fragment, base)).toEqual({ ...kite, ...change, replay });
  }
});

test("a short link takes the reader's run and sliders, and opens the game if they are cut off", async () => {
  const mine = { ...kite, tuning: { a: 5 }, replay: runOf(2) };
  const { fragment } = await makeLink(mine, base);
  expect(fragment).toMatch(/^#games\/pipa-açu&replay=[\w-]+$/);
  expect(await openLink(`${encodeURI(fragment)}.`, base)).toEqual(mine);
  for (const kept of [fragment.indexOf('=') + 1, -9, -1]) {
    const onLost = vi.fn();
    expect(await openLink(fragment.slice(0, kept), base, onLost)).toEqual(kite);
    expect(onLost).toHaveBeenCalledWith(expect.stringContaining('cut off'));
  }
  const passOn = (tuning) =>
    makeLink({ ...kite, tuning, replay: undefined }, base, { anyDemonstration: true });
  expect([(await passOn(kite.tuning)).short, (await passOn({})).short]).toEqual([true, false]);
});

test('a short link opens as a browser or a sentence leaves it, and a wrong one says why not', async () => {
  for (const fragment of ['#games/pipa-açu', '#games/pipa-a%C3%A7u/', '#Games/Pipa-Açu.']) {
    expect(await openLink(fragment, base)).toEqual(kite);
  }
  await expect(openLink('#games/%kit', base)).rejects.toThrow(
    'no example or game called "games/%kit"',
  );
  await expect(openLink('#v1', base)).rejects.toThrow('damaged');
});

test('without the catalogue, sharing gives the full link and a short one asks for the network', async () => {
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  expect(await openLink((await makeLink(kite, base)).fragment, base)).toEqual(kite);
  const error = await openLink('#games/pipa-açu', base).catch((error) => error);
  expect(error).toBeInstanceOf(ProjectError);
  expect(error.message).toContain('the connection failed');
});
