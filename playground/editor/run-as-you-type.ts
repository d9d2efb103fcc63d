import { writable } from 'svelte/store';
import { browserMemory } from '../drafts/memory';

const KEY = 'run-as-you-type';

/** One setting for every editor of the site. */
export const runsAsYouType = writable(browserMemory.get(KEY) === true);

export function setRunsAsYouType(on: boolean): void {
  runsAsYouType.set(on);
  browserMemory.set(KEY, on);
}
