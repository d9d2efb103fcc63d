import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { newProfile } from '../testing/browser-storage';
import { DATABASE } from './store';

// Readers' browsers hold records like these. Never change them: add a migration, and a test beside this.
const DRAFT = {
  format: 1,
  id: '0a1b2c30d4e5f6',
  settings: { title: 'Açaí 屋台', seed: 7, tuning: { speed: 1.5, mode: 'chain', debug: true } },
  files: { 'main.ts': "import './a/b';\n", 'a/b.js': 'console.log(1)', 'old.ts': '' },
  assets: { 'dot.png': { size: 3, version: 'writer:1' } },
  revisions: [{ writer: 'writer', count: 1 }],
  savedAt: 1798700000000,
  page: '/games/orblike/',
};
const JOURNAL = {
  'anchor:journal:writer':
    '{"format":1,"id":"0a1b2c30d4e5f6","revision":{"writer":"writer","count":2},"base":{"writer":"writer","count":1},"settings":{"title":"Açaí 屋台","seed":7,"tuning":{"speed":1.5,"mode":"chain","debug":true}},"files":[["a/b.js","console.log(2)"],["old.ts",null]],"assets":[["hit.wav","AQID"]],"savedAt":1798700000100}',
};

async function store(name, draft, assets = { 'dot.png': new Uint8Array([0, 10, 255]) }) {
  const database = await openDB(name, 1, {
    upgrade(created) {
      created.createObjectStore('drafts', { keyPath: 'id' });
      created.createObjectStore('assets');
    },
  });
  await database.put('drafts', draft);
  for (const [file, bytes] of Object.entries(assets)) {
    await database.put('assets', bytes, [draft.id, file]);
  }
  database.close();
}

test('a draft of format 1 opens with its journal, for good', async () => {
  await store('anchor-playground', DRAFT);
  expect(await newProfile(DATABASE, JOURNAL).projects()).toEqual([
    {
      title: 'Açaí 屋台',
      seed: 7,
      tuning: { speed: 1.5, mode: 'chain', debug: true },
      files: { 'main.ts': "import './a/b';\n", 'a/b.js': 'console.log(2)' },
      assets: { 'dot.png': new Uint8Array([0, 10, 255]), 'hit.wav': new Uint8Array([1, 2, 3]) },
    },
  ]);
});

const REPLAY = {
  seed: 3,
  tuning: { speed: 2 },
  ticks: 4,
  input: 'AQ4BAAAAW1sia2V5OmEiXSxbXV0B',
  hashes: [[4, '0123456789abcdef']],
  moment: 2,
};

async function loadWithReplay(name, text) {
  const assets = { '/replay': { size: text.length, version: 'writer:1' } };
  await store(name, { ...DRAFT, format: 2, assets }, { '/replay': new TextEncoder().encode(text) });
  return newProfile(name).newLibrary().load(DRAFT.id);
}

test('a draft of format 2 opens with its replay, for good', async () => {
  const { project } = await loadWithReplay('with replay', JSON.stringify(REPLAY));
  expect(project).toEqual({ ...DRAFT.settings, files: DRAFT.files, assets: {}, replay: REPLAY });
});

test.each([
  ['damaged', '{"seed'],
  ['newer version', JSON.stringify({ ...REPLAY, input: 'Ag' })],
])('a draft opens without a replay that it cannot read, and says "%s"', async (cause, text) => {
  const { project, replayLost } = await loadWithReplay(cause, text);
  expect(project).toEqual({ ...DRAFT.settings, files: DRAFT.files, assets: {} });
  expect(replayLost).toContain(cause);
});

test('a draft of a later format is refused, and not misread', async () => {
  await store('later', { ...DRAFT, format: 3 });
  await expect(newProfile('later').projects()).rejects.toThrow('newer version');
});
