import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createProject } from '../project/project';
import { hasStaleReplay } from '../replay/provenance';
import { newProfile } from '../testing/browser-storage';
import { keyboardPlay, madeUpReplay, mousePlay } from '../testing/human-input';

const sample = createProject({
  title: 'Kite',
  files: { 'main.ts': 'a', 'b.ts': 'b' },
  assets: { 'dot.png': new Uint8Array([1, 2, 3]) },
});
const withMain = (text) => ({ ...sample, files: { ...sample.files, 'main.ts': text } });
const DAY = 24 * 60 * 60 * 1000;

async function savedTab(profile) {
  const tab = await profile.openTab(sample);
  await tab.write('main.ts', 'saved');
  return [tab, tab.session.state.id];
}

test('a link becomes a draft at its first edit, and not by moving a slider', async () => {
  const profile = newProfile();
  const tab = await profile.openTab(sample);
  await tab.change({ tuning: { speed: 2 } });
  expect(await profile.projects()).toEqual([]);
  await tab.write('main.ts', 'mine');
  expect(tab.session.state.status).toBe('saved');
  expect(Object.keys(profile.storage)).toEqual([]);
  expect(await profile.projects()).toEqual([{ ...withMain('mine'), tuning: { speed: 2 } }]);
});

test('opening the same link again makes a second draft', async () => {
  const profile = newProfile();
  for (const text of ['one', 'two']) await (await profile.openTab(sample)).write('main.ts', text);
  const mains = (await profile.projects()).map(({ files }) => files['main.ts']);
  expect(mains.sort()).toEqual(['one', 'two']);
});

test('the first keystroke survives a tab that closes at once, assets and all', async () => {
  const profile = newProfile();
  const tab = await profile.openTab(sample);
  tab.freeze();
  void tab.write('main.ts', 'x');
  expect(tab.session.atRisk).toBe(false);
  expect(await profile.projects()).toEqual([withMain('x')]);
  expect(Object.keys(profile.storage)).toEqual([]);
});

test('an asset too large for the journal makes the tab ask before closing, until it is stored', async () => {
  const [tab] = await savedTab(newProfile());
  const saving = tab.change({ assets: { 'song.ogg': new Uint8Array(2 ** 21) } });
  expect(tab.session.atRisk).toBe(true);
  await saving;
  expect(tab.session.atRisk).toBe(false);
});

test("a second tab that replays an open tab's journal does not cost it a large asset", async () => {
  const profile = newProfile();
  const [tab] = await savedTab(profile);
  const { store } = tab.library;
  const save = store.save.bind(store);
  store.save = (patch) => profile.projects().then(() => save(patch));
  await tab.change({ assets: { 'song.ogg': new Uint8Array(2 ** 21) } });
  const projects = await profile.projects();
  expect(projects.map(({ assets }) => Object.keys(assets))).toEqual([['song.ogg']]);
});

test("typing beside an hour's replay writes only the text, and survives a tab that closes", async () => {
  const profile = newProfile();
  const replay = madeUpReplay(mousePlay(3600), 3600);
  const tab = await profile.openTab({ ...sample, replay });
  await tab.write('main.ts', 'first');
  tab.freeze();
  void tab.write('main.ts', 'second');
  expect(JSON.stringify(profile.storage).length).toBeLessThan(1000);
  expect(tab.session.atRisk).toBe(false);
  expect(await profile.projects()).toEqual([{ ...withMain('second'), replay }]);
});

test('a replay is added, followed by another tab, renamed with its draft, and removed', async () => {
  const profile = newProfile();
  const [one, id] = await savedTab(profile);
  const two = await profile.openTab(id);
  const replay = madeUpReplay(keyboardPlay(2), 2);
  await two.change({ replay });
  await vi.waitFor(() => expect(one.project).toEqual({ ...withMain('saved'), replay }), 60_000);
  const seen = one.project;
  await two.library.rename(id, 'Glider');
  await one.session.catchUp();
  expect(one.project.title).toBe('Glider');
  expect(one.project.replay).toBe(seen.replay);
  expect(one.project.assets).toBe(seen.assets);
  await one.change({ replay: undefined });
  expect(await profile.projects()).toEqual([{ ...withMain('saved'), title: 'Glider' }]);
});

test("a reopened draft's replay is checked, unless the code has changed since", async () => {
  const profile = newProfile();
  const [tab] = await savedTab(profile);
  const isStale = async () => (await profile.projects()).map(hasStaleReplay);
  await tab.change({ replay: madeUpReplay(keyboardPlay(2), 2) });
  await tab.change({ title: 'Glider', tuning: { speed: 2 } });
  expect(await isStale()).toEqual([false]);
  await tab.write('main.ts', 'edited');
  expect(await isStale()).toEqual([true]);
  await tab.write('main.ts', 'saved');
  expect(await isStale()).toEqual([false]);
});

test('two tabs on one draft follow each other', async () => {
  const profile = newProfile();
  const [one, id] = await savedTab(profile);
  const two = await profile.openTab(id);
  await two.write('b.ts', 'from two');
  await vi.waitFor(() => expect(one.project.files['b.ts']).toBe('from two'), 60_000);
  expect(one.project.assets).toBe(sample.assets);
  await one.write('main.ts', 'from one');
  expect((await profile.projects()).map(({ files }) => files)).toEqual([
    { 'main.ts': 'from one', 'b.ts': 'from two' },
  ]);
});

test('two tabs that edit at the same moment end up with a draft each', async () => {
  const profile = newProfile();
  const [one, id] = await savedTab(profile);
  const two = await profile.openTab(id);
  await Promise.all([one.write('main.ts', 'one'), two.write('main.ts', 'two')]);
  expect(two.session.state).toMatchObject({ forked: true, status: 'saved' });
  const projects = await profile.projects();
  expect(projects).toHaveLength(2);
  expect(projects).toContainEqual(withMain('one'));
  expect(projects).toContainEqual({ ...withMain('two'), title: 'Kite (from another tab)' });
});

test("a closed tab's last edit is kept apart if the draft has moved on", async () => {
  const profile = newProfile();
  const [one, id] = await savedTab(profile);
  const two = await profile.openTab(id);
  two.freeze();
  void two.write('main.ts', 'two');
  await one.write('main.ts', 'one');
  const [found] = await Promise.all([profile.projects(), profile.projects()]);
  expect(found.map(({ files }) => files['main.ts']).sort()).toEqual(['one', 'two']);
});

test('however tabs type, wait, close and open, no line that was typed is lost', async () => {
  const step = fc.tuple(
    fc.constantFrom('type', 'type', 'type', 'wait', 'listen', 'reopen'),
    fc.nat(2),
    fc.constantFrom('main.ts', 'b.ts', 'constructor.ts'),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), async (steps) => {
      const profile = newProfile();
      const [first, id] = await savedTab(profile);
      const tabs = [first, await profile.openTab(id), await profile.openTab(id)];
      const typed = [];
      for (const [action, place, file] of steps) {
        const tab = tabs[place];
        if (action === 'type') {
          typed.push(`<${typed.length}>`);
          void tab.write(file, (tab.project.files[file] ?? '') + typed.at(-1));
        }
        if (action === 'wait') await tab.session.save();
        if (action === 'listen') await tab.session.catchUp();
        if (action === 'reopen') {
          tab.freeze();
          tabs[place] = await profile.openTab(id);
        }
      }
      for (const tab of tabs) tab.freeze();
      const kept = JSON.stringify(await profile.projects());
      expect(typed.filter((line) => !kept.includes(line))).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test('full storage is reported, and a later save has everything', async () => {
  const profile = newProfile();
  const [tab] = await savedTab(profile);
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await tab.write('b.ts', 'while full');
  const reopened = await profile.newLibrary().load(tab.session.state.id);
  expect(reopened.unsaved.project.files['b.ts']).toBe('while full');
  full.mockRestore();
  expect(tab.session.state).toMatchObject({
    status: 'failed',
    failure: expect.stringContaining('full'),
  });
  expect(tab.session.atRisk).toBe(true);
  await tab.write('main.ts', 'after');
  expect(tab.session.state.status).toBe('saved');
  expect((await profile.projects())[0].files).toEqual({ 'main.ts': 'after', 'b.ts': 'while full' });
});

test('drafts are renamed, duplicated, deleted and brought back', async () => {
  const profile = newProfile();
  const [tab, id] = await savedTab(profile);
  const { library } = tab;
  const { files } = tab.project;
  await library.rename(id, 'Glider');
  await tab.session.catchUp();
  expect(tab.project.title).toBe('Glider');
  expect(tab.project.files).toBe(files);

  await library.duplicate(id);
  expect(await profile.projects()).toContainEqual({ ...withMain('saved'), title: 'Glider (copy)' });

  await library.store.purge(id);
  await library.store.setDeleted(id, Date.now());
  await tab.session.catchUp();
  expect(tab.session.state.status).toBe('deleted');
  await tab.write('main.ts', 'still here');
  expect((await library.load(id)).draft.deletedAt).toBeUndefined();
});

test('deleted files can be had from among the deleted drafts', async () => {
  const library = newProfile().newLibrary();
  const large = new Uint8Array(200_000);
  const assets = { ...sample.assets, 'gone.ogg': large, 'stays.ogg': large };
  await library.keepBeforeLoss({ ...sample, assets }, ['b.ts', 'gone.ogg']);
  const [draft] = await library.list();
  expect(draft.deletedAt).toBeDefined();
  expect(draft.settings.title).toBe('Kite, with the old b.ts and 1 more');
  expect(draft.files).toEqual(sample.files);
  expect(Object.keys(draft.assets)).toEqual(['dot.png', 'gone.ogg']);
});

test('a deleted draft goes after thirty days, and a tab that still has it open saves it anew', async () => {
  const profile = newProfile();
  const [tab, id] = await savedTab(profile);
  await tab.library.store.setDeleted(id, 0);
  expect(await tab.library.list(29 * DAY)).toHaveLength(1);
  expect(await tab.library.list(31 * DAY)).toEqual([]);
  expect(await tab.library.load(id)).toBeUndefined();
  await tab.session.catchUp();
  tab.session.keep();
  await tab.session.save();
  expect(await profile.projects()).toEqual([withMain('saved')]);
});
