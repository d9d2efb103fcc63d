import { browserMemory } from './memory';

const KEY = 'asked-to-persist';

/** Asks the browser not to clear drafts when short of room. Only once, since Firefox asks the reader. */
export function askToPersist(): void {
  if (browserMemory.get(KEY)) return;
  browserMemory.set(KEY, true);
  void navigator.storage?.persist();
}
