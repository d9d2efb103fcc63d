import { writable } from 'svelte/store';

const KEY = 'run-as-you-type';

function remembered(): boolean {
  try {
    return localStorage.getItem(KEY) === 'on';
  } catch {
    return false;
  }
}

/** One setting for every editor of the site. */
export const runsAsYouType = writable(remembered());

export function setRunsAsYouType(on: boolean): void {
  runsAsYouType.set(on);
  try {
    localStorage.setItem(KEY, on ? 'on' : 'off');
  } catch {
    // Where storage is refused, the choice lasts as long as the page.
  }
}
