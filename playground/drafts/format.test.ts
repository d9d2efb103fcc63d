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

async function store(name, draft) {
  const database = await openDB(name, 1, {
    upgrade(created) {
      created.createObjectStore('drafts', { keyPath: 'id' });
      created.createObjectStore('assets');
    },
  });
  await database.put('drafts', draft);
  await database.put('assets', new Uint8Array([0, 10, 255]), [draft.id, 'dot.png']);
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

test('a draft of a later format is refused, and not misread', async () => {
  await store('later', { ...DRAFT, format: 2 });
  await expect(newProfile('later').projects()).rejects.toThrow('newer version');
});
