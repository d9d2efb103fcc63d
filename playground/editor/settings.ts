import { writable, type Writable } from 'svelte/store';
import { browserMemory } from '../drafts/memory';

export const runsAsYouType = remembered('run-as-you-type');
/** Whether an edit to a game in play carries on from the same moment, or restarts it. */
export const carriesOn = remembered('carry-on');

/** One switch for every editor of the site, off until the reader sets it. */
function remembered(key: string): Pick<Writable<boolean>, 'subscribe' | 'set'> {
  const { subscribe, set } = writable(browserMemory.get(key) === true);
  return {
    subscribe,
    set(on) {
      set(on);
      browserMemory.set(key, on);
    },
  };
}
