import { flushSync, mount } from 'svelte';
import SearchDialog from './SearchDialog.svelte';

let dialog: SearchDialog | undefined;

export function showSearch(base: string): void {
  dialog ??= mount(SearchDialog, { target: document.body, props: { base } }) as SearchDialog;
  flushSync();
  dialog.open();
}
