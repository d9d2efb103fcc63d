import 'fake-indexeddb/auto';
import { onTestFinished } from 'vitest';
import { newId } from '../drafts/draft';
import { Journal } from '../drafts/journal';
import { Library } from '../drafts/library';
import { Memory } from '../drafts/memory';
import { DraftStore } from '../drafts/store';

/** A browser profile with nothing in it, in which tabs can be opened. */
export function newProfile(database = newId(), items: Record<string, string> = {}) {
  const storage = Object.assign(
    Object.create({
      getItem: (key) => storage[key] ?? null,
      setItem: (key, value) => void (storage[key] = value),
      removeItem: (key) => void delete storage[key],
    }),
    items,
  );

  function newLibrary() {
    const store = new DraftStore(database);
    onTestFinished(() => store.close());
    return new Library(store, new Journal(new Memory(() => storage)));
  }

  /** Opens a project, or the draft with an id. */
  async function openTab(what) {
    const library = newLibrary();
    const opened = typeof what === 'string' ? await library.load(what) : { project: what };
    const session = library.open({ ...opened, onReplace: (project) => (tab.project = project) });
    const tab = {
      library,
      session,
      project: opened.project,
      change(changes) {
        session.change((tab.project = { ...tab.project, ...changes }));
        return session.save();
      },
      write: (name, text) => tab.change({ files: { ...tab.project.files, [name]: text } }),
      /** From here on nothing of the tab's reaches the database. */
      freeze() {
        session.close();
        library.store.save = () => new Promise(() => {});
      },
    };
    return tab;
  }

  /** What a new tab finds. */
  async function projects() {
    const library = newLibrary();
    const drafts = await library.list();
    return Promise.all(drafts.map(async ({ id }) => (await library.load(id)).project));
  }

  return { storage, newLibrary, openTab, projects };
}
